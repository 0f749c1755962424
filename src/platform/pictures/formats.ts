import type { Size } from '../../lib/geometry.ts';
import { type Measure, textAt } from './measure.ts';

const LITTLE = true;

export function measurePng(file: DataView): Measure {
  const size = { width: file.getUint32(16), height: file.getUint32(20) };
  for (let chunk = 8; chunk + 12 <= file.byteLength; chunk += 12 + file.getUint32(chunk)) {
    if (textAt(file, chunk + 4, 4) === 'IEND') return { size, whole: true };
  }
  return { size, whole: false };
}

/** Only the first frame is used, so only that need be whole. */
export function measureGif(file: DataView): Measure {
  const size = { width: file.getUint16(6, LITTLE), height: file.getUint16(8, LITTLE) };
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteBytes(file.getUint8(10));
  while (at + 10 <= file.byteLength) {
    const isFrame = textAt(file, at, 1) === ',';
    at += isFrame ? 11 + paletteBytes(file.getUint8(at + 9)) : 2;
    while (at < file.byteLength && file.getUint8(at) > 0) at += 1 + file.getUint8(at);
    if (isFrame) return { size, whole: at < file.byteLength };
    at++;
  }
  return { size, whole: false };
}

export function measureBmp(file: DataView): Measure {
  const headerBytes = file.getUint32(14, LITTLE);
  const isOs2 = headerBytes === 12;
  const width = isOs2 ? file.getUint16(18, LITTLE) : Math.abs(file.getInt32(18, LITTLE));
  // A negative height means that the rows run from the top.
  const height = isOs2 ? file.getUint16(20, LITTLE) : Math.abs(file.getInt32(22, LITTLE));
  const rowBits = width * file.getUint16(isOs2 ? 24 : 28, LITTLE);
  // Methods 0, 3 and 6 store plain rows, padded to 4 bytes; the others state their length.
  const isPlain = headerBytes < 24 || [0, 3, 6].includes(file.getUint32(30, LITTLE));
  const pixelBytes = isPlain
    ? (height - 1) * Math.ceil(rowBits / 32) * 4 + Math.ceil(rowBits / 8)
    : file.getUint32(34, LITTLE);
  return { size: { width, height }, whole: file.getUint32(10, LITTLE) + pixelBytes <= file.byteLength };
}

export function measureWebp(file: DataView): Measure {
  return { size: webpSize(file), whole: 8 + file.getUint32(4, LITTLE) <= file.byteLength };
}

function webpSize(file: DataView): Size {
  const field = (offset: number, shift: number, bits: number): number =>
    (file.getUint32(offset, LITTLE) >>> shift) % 2 ** bits;
  switch (textAt(file, 12, 4)) {
    case 'VP8X':
      return { width: field(24, 0, 24) + 1, height: field(26, 8, 24) + 1 };
    case 'VP8L':
      return { width: field(21, 0, 14) + 1, height: field(21, 14, 14) + 1 };
    default:
      return { width: field(26, 0, 14), height: field(26, 16, 14) };
  }
}

interface Box {
  readonly type: string;
  readonly start: number;
  readonly end: number;
}

/** HEIC and AVIF. A file also describes its tiles and thumbnails; the picture is the largest. */
export function measureHeif(file: DataView): Measure {
  const inside = (parents: Box[], type: string, skip = 0): Box[] =>
    parents.filter((box) => box.type === type).flatMap((box) => boxes(file, box.start + skip, box.end));
  const top = boxes(file, 0, file.byteLength);
  const properties = inside(inside(inside(top, 'meta', 4), 'iprp'), 'ipco');
  const turned = properties.some(({ type, start }) => type === 'irot' && file.getUint8(start) % 2 === 1);
  const [size] = properties
    .filter(({ type }) => type === 'ispe')
    .map(({ start }) => [file.getUint32(start + 4), file.getUint32(start + 8)])
    .map(([width, height]) => (turned ? { width: height, height: width } : { width, height }))
    .sort((a, b) => b.width * b.height - a.width * a.height);
  return { size, whole: top.every(({ type, end }) => type !== 'mdat' || end <= file.byteLength) };
}

/** Real files have a few dozen; the limit keeps a broken one from filling memory. */
const MOST_BOXES = 200;

function boxes(file: DataView, start: number, end: number): Box[] {
  const found: Box[] = [];
  for (let at = start; at + 8 <= Math.min(end, file.byteLength) && found.length < MOST_BOXES; ) {
    // A length of 0 means "to the end", and 1 that a longer number follows.
    const stated = file.getUint32(at);
    const length = stated === 1 ? Number(file.getBigUint64(at + 8)) : stated || end - at;
    found.push({ type: textAt(file, at + 4, 4), start: at + (stated === 1 ? 16 : 8), end: at + length });
    at += length;
  }
  return found;
}
