import { expect, test } from 'vitest';
import { deal, makeLayout } from '../../src/engine/link/index.ts';
import { countTiles, DRIFTS, findPath, play, STONE } from '../../src/engine/link/rules.ts';
import { SHAPES } from '../../src/engine/link/shape-names.ts';
import { varietyLayout, varietyPlace } from '../../src/modes/animals/variety.ts';

const stages = (count: number, first = 1) => Array.from({ length: count }, (_, index) => first + index);
const boardOf = (number: number, wide = false, big = false) =>
  makeLayout({ ...varietyLayout(number, wide, big), seed: number });

// The last drift meets the last of its terms at stage 128.
test.each([
  [false, false],
  [true, false],
  [false, true],
])('every kind of stage is won by its own line (wide: %s, big tiles: %s)', async (wide, big) => {
  for (const number of stages(128)) {
    const { drift } = varietyLayout(number, wide);
    const layout = boardOf(number, wide, big);
    const faces = Math.floor(countTiles(layout) / 4);
    let { board, solution } = await deal({ layout, faces, drift, seed: number });
    for (const move of solution) {
      expect(findPath(board, ...move), `stage ${number}`).toBeDefined();
      board = play(board, move, drift);
    }
    expect(countTiles(board), `stage ${number}`).toBe(0);
  }
});

test('no board outgrows the 12×7, held either way', () => {
  for (const number of stages(128)) {
    const [tall, wide] = [boardOf(number), boardOf(number, true)];
    expect(Math.max(tall.columns, wide.rows)).toBeLessThanOrEqual(7);
    expect(Math.max(tall.rows, wide.columns)).toBeLessThanOrEqual(12);
  }
});

test('it begins small and without stones, and grows', () => {
  const tiles = (first: number) => stages(4, first).reduce((sum, each) => sum + countTiles(boardOf(each)), 0);
  expect(tiles(1)).toBeLessThan(tiles(5));
  expect(tiles(5)).toBeLessThan(tiles(9));
  expect(stages(3).map((number) => boardOf(number).cells.includes(STONE))).toEqual([false, false, true]);
});

test.each([1, 1_000_001])(
  'any 24 stages, as from %i, show every shape and drift, with no two alike in a row',
  (first) => {
    const specs = stages(24, first).map((number) => ({
      ...varietyLayout(number, false),
      place: varietyPlace(number),
    }));
    expect(new Set(specs.map(({ shape }) => shape))).toEqual(new Set(SHAPES));
    expect(new Set(specs.map(({ drift }) => drift))).toEqual(new Set(DRIFTS));
    specs.slice(1).forEach(({ shape, place }, index) => {
      expect(shape).not.toBe(specs[index].shape);
      expect(place).not.toBe(specs[index].place);
    });
  },
);
