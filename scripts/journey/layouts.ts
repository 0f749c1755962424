import { readFileSync } from 'node:fs';
import { type Board, countTiles, ICE, isTile, makeLayout, parseBoard } from '../../src/engine/link/index.ts';
import { createRandom, shuffled } from '../../src/engine/random.ts';
import type { Figure, Recipe } from './plan.ts';

/** A tile set has this many faces. */
const MOST_FACES = 36;

/** Columns and rows of the plain boards, by area. */
const SIZES =
  '4x4 4x5 4x6 5x6 6x6 5x8 6x7 6x8 6x9 7x8 6x10 7x10 8x9 8x10 7x12 8x11 8x12 8x13 9x12 8x14 8x15 9x14 8x16 9x16'
    .split(' ')
    .map((size) => size.split('x').map(Number));

/** Under its name, each drawing has `#` for a tile and `o` for a detail, which is a hole or a stone. */
const DRAWINGS = new Map(
  readFileSync(new URL('figures.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n\n')
    .map((paragraph) => paragraph.split('\n'))
    .map(([name, ...rows]) => [name, rows.join('/')]),
);

export interface Rung {
  faces: number;
  layout(seed: number): Board;
}

/** The ways to make a recipe, from easy to hard: a plain board grows, and a figure takes more faces. */
export function ladder({ shape, drift = 'none', stones = 'none', ice = 0 }: Recipe): Rung[] {
  if (shape === undefined) {
    return SIZES.map(([columns, rows]) => ({
      faces: Math.floor((columns * rows) / 4),
      layout: (seed) => frozen(makeLayout({ columns, rows, shape: 'full', stones, drift, seed }), ice, seed),
    }));
  }
  const figure = drawn(shape, stones !== 'none');
  const tiles = countTiles(figure);
  return Array.from({ length: MOST_FACES }, (_, index) => index + 1)
    .filter((faces) => faces >= tiles / 8 && faces <= tiles / 2.5)
    .map((faces) => ({ faces, layout: (seed) => frozen(figure, ice, seed) }));
}

function drawn(shape: Figure, stony: boolean): Board {
  const drawing = DRAWINGS.get(shape);
  if (drawing === undefined) throw new Error(`figures.txt has no ${shape}.`);
  return parseBoard(drawing.replaceAll('o', stony ? '-' : '.').replaceAll('#', 'A'));
}

/** Freezes tiles in mirrored pairs, so that the ice looks laid and not spilt. */
function frozen(layout: Board, percentage: number, seed: number): Board {
  const { columns, cells } = layout;
  const wanted = (countTiles(layout) * percentage) / 100;
  const iced = new Set<number>();
  for (const cell of shuffled([...cells.keys()], createRandom(seed))) {
    const mirror = cell + columns - 1 - 2 * (cell % columns);
    if (iced.size < wanted && isTile(cells[cell]) && isTile(cells[mirror])) iced.add(cell).add(mirror);
  }
  return { ...layout, cells: cells.map((value, cell) => (iced.has(cell) ? value + ICE : value)) };
}
