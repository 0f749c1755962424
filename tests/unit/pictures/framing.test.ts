import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adjust, centred, cropOf } from '../../../src/ui/pictures/framing.ts';

const PHOTO = { width: 400, height: 300 };

test('no drag or zoom takes the frame off the picture, or changes its shape', () => {
  const side = fc.integer({ min: 1, max: 4096 });
  const share = fc.double({ min: -3, max: 3, noNaN: true });
  const gestures = fc.array(fc.tuple(share, share, fc.double({ min: 0.1, max: 10, noNaN: true })));
  const property = fc.property(side, side, gestures, (width, height, made) => {
    const picture = { width, height };
    const framing = made.reduce((old, gesture) => adjust(picture, old, ...gesture), centred(picture, 'wide'));
    const crop = cropOf(picture, framing);
    expect(crop.width / crop.height).toBeCloseTo(4 / 3);
    expect(
      Math.min(crop.x, crop.y, width - crop.x - crop.width, height - crop.y - crop.height),
    ).toBeGreaterThan(-1e-9);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the picture follows the finger at once, even after a drag past its edge', () => {
  const past = adjust(PHOTO, centred(PHOTO, 'square'), 5, 0);
  expect(cropOf(PHOTO, past).x).toBe(0);
  expect(cropOf(PHOTO, adjust(PHOTO, past, -0.1, 0)).x).toBeCloseTo(30);
});

test('the whole picture is kept as it is, and a panorama between margins', () => {
  expect(cropOf(PHOTO, centred(PHOTO, 'whole'))).toEqual({ x: 0, y: 0, ...PHOTO });
  const panorama = { width: 4000, height: 400 };
  expect(cropOf(panorama, centred(panorama, 'whole'))).toEqual({ x: 0, y: -800, width: 4000, height: 2000 });
});
