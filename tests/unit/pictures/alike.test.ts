import { expect, test } from 'vitest';
import { anyPiecesAlike } from '../../../src/platform/pictures/alike.ts';

const SIDE = 24;

/** A picture of 2 rows and 3 columns, where `colourAt` is given the piece (from 1) and a point inside it. */
function alike(colourAt) {
  const [width, height] = [3 * SIDE, 2 * SIDE];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const piece = Math.floor(y / SIDE) * 3 + Math.floor(x / SIDE) + 1;
      data.set([...colourAt(piece, x % SIDE, y % SIDE), 255], (y * width + x) * 4);
    }
  }
  return anyPiecesAlike({ data, width, height }, 2, 3);
}

const SKY = [120, 180, 250];
const own = (piece) => [piece * 40, 0, 0];
const withSkyIn = (pieces, sky) => (piece, x, y) => (pieces.includes(piece) ? sky(piece, x, y) : own(piece));

test('pieces of clearly different colours are not alike', () => {
  expect(alike(own)).toBe(false);
});

test('two pieces of sky are alike, even far apart, faintly shaded or grainy', () => {
  expect(alike(withSkyIn([1, 5], () => SKY))).toBe(true);
  expect(alike(withSkyIn([1, 2], (piece) => [120 + piece * 10, 180, 250]))).toBe(true);
  expect(alike(withSkyIn([1, 2], (piece, x, y) => [(piece + x + y) % 2 ? 80 : 160, 180, 250]))).toBe(true);
});

test('a small bird tells two pieces of sky apart, and so does where it flies', () => {
  const bird = (x, y, left) => (x >= left && x < left + 3 && y < 2 ? [0, 0, 0] : SKY);
  expect(alike(withSkyIn([1, 2], (piece, x, y) => (piece === 1 ? bird(x, y, 4) : SKY)))).toBe(false);
  expect(alike(withSkyIn([1, 2], (piece, x, y) => bird(x, y, piece * 8)))).toBe(false);
});

test('the missing corner does not count', () => {
  expect(alike(withSkyIn([5, 6], () => SKY))).toBe(false);
});
