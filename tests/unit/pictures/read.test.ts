import { afterEach, expect, test, vi } from 'vitest';
import { cropPicture } from '../../../src/platform/pictures/crop.ts';
import { decode } from '../../../src/platform/pictures/decode.ts';
import { readPicture } from '../../../src/platform/pictures/read.ts';
import { keptSize } from '../../../src/platform/pictures/size.ts';
import { heif, jpeg, png } from './files.ts';

// Node has no Worker, so these tests also take the path of a worker that cannot start.
function stubDecoder(decoder) {
  const spy = vi.fn(decoder);
  vi.stubGlobal('createImageBitmap', spy);
  return spy;
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  [{ kind: 'empty' }, new Blob([])],
  [{ kind: 'too-many-bytes', megabytes: 106, limit: 105 }, { size: 105_000_001 }],
  [{ kind: 'too-many-pixels', megapixels: 211, limit: 210 }, new Blob([png(21_000, 10_001)])],
  [{ kind: 'unreadable' }, { size: 9, arrayBuffer: () => Promise.reject(new Error('gone')) }],
])('refuses without decoding: %j', async (problem, file) => {
  const decoder = stubDecoder();
  await expect(readPicture(file)).rejects.toMatchObject({ name: 'PictureError', problem });
  expect(decoder).not.toHaveBeenCalled();
});

test.each([
  [{ kind: 'unsupported', format: 'HEIC' }, heif(30, 20, 'heic')],
  [{ kind: 'damaged' }, png(30, 20)],
  [{ kind: 'not-a-picture' }, 'Dear diary'],
])('explains a failed decoding by content, not by type: %j', async (problem, content) => {
  stubDecoder(() => Promise.reject(new Error('cannot decode')));
  vi.stubGlobal(
    'Image',
    class {
      set src(_) {
        this.onerror();
      }
    },
  );
  await expect(readPicture(new Blob([content], { type: 'image/jpeg' }))).rejects.toMatchObject({ problem });
});

test('takes a file of exactly 105 million bytes', async () => {
  const bitmap = { width: 30, height: 20 };
  stubDecoder(async () => bitmap);
  const file = Object.defineProperty(new Blob([png(30, 20)]), 'size', { value: 105_000_000 });
  expect(await readPicture(file)).toBe(bitmap);
});

test.each(['MM', 'II'])(
  'asks the decoder for a turned photo as it is stored, scaled down (%s)',
  async (order) => {
    const bitmap = { width: 2048, height: 1536 };
    const decoder = stubDecoder(async () => bitmap);
    expect(await decode(new Blob([jpeg(8000, 6000, 6, order)]))).toEqual({ bitmap, orientation: 6 });
    const [[file, { resizeWidth }]] = decoder.mock.calls;
    expect([Buffer.from(await file.arrayBuffer()), resizeWidth]).toEqual([jpeg(8000, 6000, 1, order), 2048]);
  },
);

test('leaves HEIC to an <img>, which turns it', async () => {
  const decoder = stubDecoder(async () => ({ width: 30, height: 20 }));
  expect(await decode(new Blob([heif(30, 20, 'heic', 1)]))).toHaveProperty('unless');
  expect(decoder).not.toHaveBeenCalled();
});

test('scales down afterwards where the header gave no size, and frees the large bitmap', async () => {
  const large = { width: 4096, height: 3072, close: vi.fn() };
  stubDecoder(async (source, options) =>
    source === large ? { width: options.resizeWidth, height: options.resizeHeight } : large,
  );
  expect(await readPicture(new Blob(['a format of the future']))).toEqual({ width: 2048, height: 1536 });
  expect(large.close).toHaveBeenCalled();
});

test.each([
  [1, 1, 1, 1],
  [1800, 1200, 1800, 1200],
  [8000, 6000, 2048, 1536],
  [3000, 9000, 1024, 3072],
  [15_000, 2000, 4096, 546],
  [30_000, 1, 4096, 1],
])('keeps %d×%d at %d×%d', (width, height, keptWidth, keptHeight) => {
  expect(keptSize({ width, height })).toEqual({ width: keptWidth, height: keptHeight });
});

test.each([{ width: 0 }, { x: Number.NaN }])('refuses a crop with %o', async (fault) => {
  await expect(cropPicture({}, { x: 0, y: 0, width: 9, height: 9, ...fault }, 100)).rejects.toThrow(
    /Cannot crop/,
  );
});
