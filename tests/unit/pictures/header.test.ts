import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHeader } from '../../../src/platform/pictures/header.ts';
import { findOrientation, withoutExif } from '../../../src/platform/pictures/jpeg.ts';
import { bmp, gif, heif, jpeg, png, webp } from './files.ts';

const read = (bytes) => readHeader(new DataView(Uint8Array.from(bytes).buffer));

const FILES = [
  ['JPEG', jpeg(30, 20)],
  ['JPEG', jpeg(30, 20, 3)],
  ['JPEG', jpeg(20, 30, 6)],
  ['JPEG', jpeg(20, 30, 5, 'II')],
  ['PNG', png(30, 20)],
  ['GIF', gif(30, 20)],
  ['BMP', bmp(30, 20)],
  ['BMP', bmp(30, -20)],
  ['WebP', webp(30, 20, 'VP8 ')],
  ['WebP', webp(30, 20, 'VP8L')],
  ['WebP', webp(30, 20, 'VP8X')],
  ['HEIC', heif(30, 20, 'heic\0\0\0\0mif1')],
  ['HEIC', heif(20, 30, 'mif1\0\0\0\0heic', 3)],
  ['AVIF', heif(30, 20, 'mif1\0\0\0\0avif')],
];

test.each(FILES)('measures %s as shown, whatever is appended (%#)', (format, bytes) => {
  const header = { format, size: { width: 30, height: 20 } };
  expect(read(bytes)).toEqual(header);
  expect(read([...bytes, ...Buffer.from('a video follows the picture')])).toEqual(header);
});

test.each(FILES)('measures %s that is cut off in its pixels (%#)', (format, bytes) => {
  expect(read(bytes.subarray(0, -30))).toEqual({ format, size: { width: 30, height: 20 } });
});

test.each([
  ['II*\0 and so on', 'TIFF'],
  ['\xff\xd8\xff', 'JPEG'],
  ['\x89PNG', 'PNG'],
  ['BMW makes cars, not pictures', undefined],
  ['\0\0\0\x18ftypisom\0\0\0\0mp41', undefined],
])('takes %j for %s', (text, format) => {
  expect(read(Buffer.from(text, 'latin1'))?.format).toBe(format);
});

test('a JPEG loses its EXIF and nothing else', () => {
  const file = jpeg(20, 30, 6);
  const bare = withoutExif(Uint8Array.from(file).buffer);
  expect(findOrientation(new DataView(bare.buffer))).toBeUndefined();
  expect([...bare]).toEqual([0xff, 0xd8, ...file.subarray(4 + file.readUint16BE(4))]);
});

test('survives any damage, and never gives a negative size', () => {
  const damage = fc.array(fc.tuple(fc.nat(120), fc.constantFrom(0, 1, 0x7f, 0xff)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...FILES), damage, fc.nat(200), ([, original], changes, length) => {
      const bytes = [...original];
      for (const [at, value] of changes) bytes[at] = value;
      const size = read(bytes.slice(0, length))?.size;
      return !size || (size.width >= 0 && size.height >= 0);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('finds the shared pictures wider than tall', ({ skip }) => {
  const folder = new URL('../../../../shared/pictures/', import.meta.url);
  skip(!existsSync(folder), '../shared is absent');
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(bmp|jpg)$/.test(name));
  expect(names).toHaveLength(35);
  for (const name of names) {
    const { size } = read(readFileSync(new URL(name, folder)));
    expect(size.width, name).toBeGreaterThan(size.height);
  }
});
