import { inflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { catalogue, packs } from '../../../scripts/art/catalogue.ts';
import { make } from '../../../scripts/art/make.ts';
import { PLACE_ART } from '../../../scripts/art/places/index.ts';
import { PLACES, type Place, packPath, paintingPath } from '../../../src/ui/art-names.ts';
import { closestPair, pixelsOf } from './pixels.ts';

type Pixels = ReturnType<typeof pixelsOf>;

function pictureFile(place: Place): Buffer {
  const recipe = catalogue().get(paintingPath(place));
  if (!recipe) throw new Error(`The build emits no picture of ${place}`);
  return make(recipe);
}

function backdropFile(place: Place): Buffer {
  const recipe = packs().get(packPath('backdrops'))?.[place];
  if (!recipe) throw new Error(`The build emits no backdrop of ${place}`);
  return make(recipe);
}

function crop(whole: Pixels, left: number, top: number, width: number, height: number): Pixels {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * whole.width + left) * 4;
    data.set(whole.data.subarray(start, start + width * 4), y * width * 4);
  }
  return { data, width, height };
}

/** The twelve pieces that a chapter's levels uncover, each `side` pixels square. */
function piecesOf(place: Place, side: number): Pixels[] {
  const whole = pixelsOf(inflateRawSync(pictureFile(place)).toString(), side * 3);
  return Array.from({ length: 12 }, (_, piece) =>
    crop(whole, (piece % 3) * side, Math.floor(piece / 3) * side, side, side),
  );
}

/** The share of pixels that differ sharply from the one to their right or the one below. */
function busyness({ data, width, height }: Pixels): number {
  const step = (a: number, b: number): number =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(data[a * 4 + channel] - data[b * 4 + channel])));
  let edges = 0;
  for (let y = 0; y < height - 1; y++)
    for (let x = 0; x < width - 1; x++) {
      const at = y * width + x;
      if (Math.max(step(at, at + 1), step(at, at + width)) > 32) edges++;
    }
  return edges / ((width - 1) * (height - 1));
}

/** The mean luma, from 0 to 255. */
function brightness({ data, width, height }: Pixels): number {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4)
    sum += 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
  return sum / (width * height);
}

/** The share of pixels that differ sharply between two renderings of one size. */
function mismatch(a: Pixels, b: Pixels): number {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4)
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 64)) count++;
  return count / (a.width * a.height);
}

describe.each(PLACES)('the picture of %s', (place) => {
  it('weighs at most 32 kB deflated', () => {
    expect(pictureFile(place).length).toBeLessThanOrEqual(32_000);
  });

  it('loses nothing to the minifier', () => {
    const drawn = pixelsOf(PLACE_ART[place].picture(), 180);
    const shipped = pixelsOf(inflateRawSync(pictureFile(place)).toString(), 180);
    expect(mismatch(drawn, shipped)).toBeLessThan(0.001);
  });

  it('has no two pieces alike', () => {
    // Twelve pixels a piece: only what can be seen at a glance counts.
    const { gap, pair } = closestPair(piecesOf(place, 12));
    expect(gap, `pieces ${pair.join(' and ')}`).toBeGreaterThan(15);
  });

  it('has detail in every piece', () => {
    for (const [index, piece] of piecesOf(place, 60).entries())
      expect.soft(busyness(piece), `piece ${index}`).toBeGreaterThan(0.08);
  });
});

describe.each(PLACES)('the backdrop of %s', (place) => {
  it('weighs at most 10 kB', () => {
    expect(backdropFile(place).length).toBeLessThanOrEqual(10_000);
  });

  it.each([
    ['a phone', 460],
    ['a tablet on its side', 1330],
  ])('is quiet, and darker than the tiles, between skyline and foreground on %s', (_device, width) => {
    const whole = pixelsOf(backdropFile(place).toString(), 320);
    // A pixel is five units, and this is the band from 300 down to 800.
    const middle = crop(whole, (1600 - width) / 10, 60, width / 5, 100);
    expect(busyness(middle)).toBeLessThan(0.03);
    expect(brightness(middle)).toBeLessThan(160);
  });
});
