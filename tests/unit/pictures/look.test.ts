import { expect, test } from 'vitest';
import { LOOK_SIDE, lookOfPixels, looksSame } from '../../../src/platform/pictures/look.ts';

function look(greyAt) {
  const pixels = new Uint8ClampedArray(LOOK_SIDE ** 2 * 4);
  for (let at = 0; at < LOOK_SIDE ** 2; at++) {
    pixels.fill(greyAt(at % LOOK_SIDE, Math.floor(at / LOOK_SIDE)), at * 4, at * 4 + 4);
  }
  return lookOfPixels(pixels);
}

const scene = (x, y) => 128 + 60 * Math.sin(x / 5) + 60 * Math.cos((x + y * y) / 700);
const same = (greyAt) => looksSame(look(scene), look(greyAt));

test('grain and a slight change of brightness make no other picture', () => {
  expect(same((x, y) => scene(x, y) + ((x + y) % 2 ? 30 : -30))).toBe(true);
  expect(same((x, y) => scene(x, y) + 10)).toBe(true);
});

test('a frame moved or zoomed a little makes no other picture, but moved further it does', () => {
  expect(same((x, y) => scene(x + 3, y - 2))).toBe(true);
  expect(same((x, y) => scene(x * 1.04, y * 1.04))).toBe(true);
  expect(same((x, y) => scene(x + 12, y))).toBe(false);
});

test.each([
  [45, 45],
  [8, 80],
])('a detail at %i, %i makes another picture', (left, top) => {
  const inside = (x, y) => x >= left && x < left + 6 && y >= top && y < top + 6;
  expect(same((x, y) => (inside(x, y) ? (scene(x, y) + 128) % 256 : scene(x, y)))).toBe(false);
});
