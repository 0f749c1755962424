import { gzipSync, inflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { catalogue, packs } from '../../../scripts/art/catalogue.ts';
import { make, render } from '../../../scripts/art/make.ts';
import { noto } from '../../../scripts/art/noto.ts';
import { disc, svg } from '../../../scripts/art/svg.ts';
import { TILE_SETS } from '../../../scripts/art/tile-sets.ts';
import { SCENES } from '../../../src/ui/art-names.ts';
import { closestPair, difference, pieces, pixelsOf } from './pixels.ts';

/** Each packed drawing too, as if it had a file. */
const files = new Map([
  ...[...packs()].flatMap(([path, pack]) =>
    Object.entries(pack).map(([name, recipe]) => [`${path}/${name}.svg`, recipe]),
  ),
  ...[...catalogue()].map(([path, recipe]) => [path.replace('.bin', '.svg'), recipe]),
]);

function file(path: string) {
  const recipe = files.get(path);
  if (!recipe) throw new Error(`The build emits no ${path}`);
  return recipe.deflated ? inflateRawSync(make(recipe)) : make(recipe);
}

/** The face, where a name is also an icon's or a backdrop's. */
const picture = (name: string) =>
  file(
    [...files.keys()].findLast((path) => path.endsWith(`/${name}.svg`) && !path.includes('backdrops')),
  ).toString();
const squared = (face: string) => face.replace(/ width="\d+" height="\d+"/, ' width="128" height="128"');
const weight = (names: readonly string[]) =>
  names.reduce((sum, name) => sum + gzipSync(picture(name)).length, 0);

describe('the emitted art', () => {
  const drawings = [...files].filter(([path]) => path.endsWith('.svg'));

  it('looks the same after minifying, at 150 px', () => {
    for (const [path, recipe] of drawings) {
      const before = pixelsOf(recipe.draw(), 150);
      const { outlined, ...plain } = recipe;
      const after = pixelsOf(`${outlined ? make(plain) : file(path)}`, 150);
      // By parts, so that one lost cheek is not averaged away.
      const worst = Math.max(
        ...pieces(before, 5).map((part, index) => difference(part, pieces(after, 5)[index])),
      );
      expect.soft(worst, path).toBeLessThan(8);
    }
  });

  it('needs no font, filter or other file', () => {
    for (const [path] of drawings)
      expect(file(path).toString(), path).not.toMatch(/<text|<filter|<image|href="[^#]/);
  });

  it('gives faces and scenes a size of their own, for drawing on a canvas', () => {
    expect(picture('panda')).toMatch(/^<svg[^>]* width="\d+" height="\d+"/);
    expect(picture('picture-reef')).toMatch(/^<svg width="1000" height="1000" /);
  });

  it('trims a face to its picture, and draws a dark line round it', () => {
    const ball = make({ draw: () => svg(128, 128, disc(40, 70, 30, '#fff')), fineness: 2, outlined: true });
    const { data, width } = pixelsOf(`${ball}`, 100);
    const redAt = (x: number) => data[(50 * width + x) * 4];
    expect([2, 97].map(redAt).every((red) => red < 100)).toBe(true);
    expect([8, 50, 91].map(redAt)).toEqual([255, 255, 255]);
  });

  it('outlines most of the edge of every pictured face', () => {
    for (const [path] of drawings.filter(([, recipe]) => recipe.outlined)) {
      const { pixels, width } = render(`${file(path)}`, 160);
      const isPainted = (at: number) => pixels[4 * at + 3] > 120;
      const edge = Array.from({ length: pixels.length / 4 }, (_, at) => at).filter(
        (at) => isPainted(at) && ![-1, 1, -width, width].every((step) => isPainted(at + step)),
      );
      const dark = edge.filter(
        (at) => Math.max(...pixels.subarray(4 * at, 4 * at + 3)) < 0.45 * pixels[4 * at + 3],
      );
      expect.soft(dark.length / edge.length, path).toBeGreaterThan(0.7);
    }
  });

  it('names a picture that Noto lacks', () => {
    expect(() => noto('jabberwock')).toThrow('no picture named "jabberwock"');
  });
});

it.each(Object.entries(TILE_SETS))('the %s faces all differ at 40 px', (_set, names) => {
  const { gap, pair } = closestPair(names.map((name) => pixelsOf(squared(picture(name)), 40)));
  expect(gap, pair.map((index) => names[index]).join(' and ')).toBeGreaterThan(10);
});

describe.each(SCENES)('the %s scene', (id) => {
  it('weighs at most 60 kB gzipped', () => {
    expect(weight([`picture-${id}`])).toBeLessThanOrEqual(60_000);
  });

  it.each([3, 4, 5])('has no two pieces alike when cut into %i a side', (side) => {
    // Twelve pixels a piece: only what can be seen at a glance counts.
    const { gap, pair } = closestPair(
      pieces(pixelsOf(picture(`picture-${id}`), side * 12), side).slice(0, -1),
    );
    expect(gap, `pieces ${pair.join(' and ')}`).toBeGreaterThan(15);
  });
});

describe('the app icons', () => {
  it.each([
    ['icon-192', 192, false],
    ['icon-512', 512, false],
    ['maskable-512', 512, true],
    ['apple-touch-icon', 180, true],
  ])('%s is %i px square', (name, side, opaque) => {
    const path = `icons/${name}.png`;
    expect([file(path).readUInt32BE(16), file(path).readUInt32BE(20)]).toEqual([side, side]);
    const { pixels } = render(files.get(path)?.draw() ?? '', side);
    expect(pixels.every((value, index) => index % 4 < 3 || value === 255)).toBe(opaque);
  });

  it('keeps the maskable emblem inside the safe circle', () => {
    const { data } = pixelsOf(files.get('icons/maskable-512.png')?.draw() ?? '', 100);
    // Jade has little red in it; ivory and gold have much.
    const reach = Array.from({ length: 100 * 100 }, (_, at) =>
      data[at * 4] > 100 ? Math.hypot((at % 100) - 49.5, Math.floor(at / 100) - 49.5) : 0,
    );
    expect(Math.max(...reach)).toBeGreaterThan(30);
    expect(Math.max(...reach)).toBeLessThan(40);
  });
});
