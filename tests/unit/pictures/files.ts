// The skeletons of picture files: all that the header reader looks at, with filler for the pixels.
const join = (...parts) =>
  Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : Buffer.from(part))),
  );
const le = (value, length) => Array.from({ length }, (_, byte) => (value >> (8 * byte)) & 0xff);
const be = (value, length) => le(value, length).reverse();
const filler = (length) => Buffer.alloc(length, 7);

export function jpeg(width, height, orientation = 1, order = 'MM') {
  const word = order === 'II' ? le : be;
  const segment = (mark, body) => join([0xff, mark], be(body.length + 2, 2), body);
  const frame = (across, down) => segment(0xc0, join([8], be(down, 2), be(across, 2), filler(10)));
  const tag = join(word(0x112, 2), word(3, 2), word(1, 4), word(orientation, 2), [0, 0]);
  const thumbnail = join([0xff, 0xd8], frame(16, 16), [0xff, 0xd9]);
  const exif = join('Exif\0\0', order, word(42, 2), word(8, 4), word(1, 2), tag, word(0, 4), thumbnail);
  return join(
    [0xff, 0xd8],
    segment(0xe1, exif),
    frame(width, height),
    segment(0xda, filler(10)),
    filler(40),
    [0xff, 0xd9],
  );
}

export function png(width, height) {
  const chunk = (type, body) => join(be(body.length, 4), type, body, filler(4));
  const header = join(be(width, 4), be(height, 4), [8, 2, 0, 0, 0]);
  return join('\x89PNG\r\n\x1a\n', chunk('IHDR', header), chunk('IDAT', filler(40)), chunk('IEND', []));
}

/** Without the trailer, which decoders do not need. */
export function gif(width, height) {
  const size = join(le(width, 2), le(height, 2));
  const extension = join('!\xf9', [4], filler(4), [0]);
  return join(
    'GIF89a',
    size,
    [0x80, 0, 0],
    filler(6),
    extension,
    ',',
    le(0, 4),
    size,
    [0, 2, 40],
    filler(40),
    [0],
  );
}

/** 32 bits a pixel; a negative height runs from the top. */
export function bmp(width, height) {
  const header = join(le(40, 4), le(width, 4), le(height, 4), le(1, 2), le(32, 2), Buffer.alloc(24));
  return join('BM', Buffer.alloc(8), le(54, 4), header, filler(Math.abs(width * height * 4)));
}

export function webp(width, height, kind) {
  const header = {
    'VP8 ': join(filler(6), le(width, 2), le(height, 2)),
    VP8L: join([0x2f], le((width - 1) | ((height - 1) << 14), 4)),
    VP8X: join(filler(4), le(width - 1, 3), le(height - 1, 3)),
  }[kind];
  const body = join('WEBP', kind, le(header.length + 40, 4), header, filler(40));
  return join('RIFF', le(body.length, 4), body);
}

export function heif(width, height, brands, quarterTurns = 0) {
  const box = (type, ...parts) => join(be(join(...parts).length + 8, 4), type, ...parts);
  const extent = (across, down) => box('ispe', be(0, 4), be(across, 4), be(down, 4));
  const properties = box(
    'iprp',
    box('ipco', extent(4, 4), extent(width, height), box('irot', [quarterTurns])),
  );
  return join(box('ftyp', brands), box('meta', be(0, 4), properties), box('mdat', filler(40)));
}
