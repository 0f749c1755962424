// How many pairs a board holds, and in how many columns: as many as the screen can show whole.
import { type Board, EMPTY } from '../../../engine/link/rules.ts';
import type { Grid, Size } from '../../../lib/geometry.ts';
import type { Measure } from '../text/fit.ts';
import { isUnbroken, type Tiling, tileGrid, type Writing } from '../text/layout.ts';
import { textsOf } from './pairs.ts';
import { choosePairs, type Queue } from './rounds.ts';

const PHONE_PAIRS = 12;
const MOST_PAIRS_A_BOARD = 24;
/** The room that a pair gets on a larger screen, in square pixels. */
const AREA_A_PAIR = 28_000;
/** Fewer pairs are too high a price for keeping a long word on one line. */
const FEWEST_UNBROKEN = 6;
const MOST_COLUMNS = 8;
const NARROWEST_TILE = 64;

export interface Plan {
  /** The pair for each face. */
  faces: number[];
  layout: Board;
}

export function planBoard(queue: Queue, room: Size, measure: Measure): Plan {
  const roomy = Math.floor((room.width * room.height) / AREA_A_PAIR);
  const most = Math.min(MOST_PAIRS_A_BOARD, Math.max(PHONE_PAIRS, roomy));
  let broken: Plan | undefined;
  for (let count = most; ; count--) {
    const faces = choosePairs(queue, count);
    count = faces.length;
    const texts = textsOf(faces.map((place) => queue.pairs[place]));
    const [best] = gridsOf(2 * count)
      .map((grid) => weigh(grid, 2 * count, room, { texts, measure }))
      .sort((a, b) => b.merit - a.merit);
    const plan = { faces, layout: fill(best.grid, 2 * count) };
    if (isUnbroken(best)) return plan;
    if (best.ease > 0) broken ??= plan;
    if (count === 1 || (broken && count <= FEWEST_UNBROKEN)) return broken ?? plan;
  }
}

/** Four columns by six rows, or the reverse, for a deck of equal pictures. */
export function plainLayout(room: Size, pairs: number): Board {
  const [short, long] = pairs > PHONE_PAIRS ? [6, 8] : [4, 6];
  const grid = room.width > room.height ? { columns: long, rows: short } : { columns: short, rows: long };
  return fill(grid, short * long);
}

/** About what a game's frame leaves of the window, with a phone's insets. The board is laid out again in its true room. */
export function expectedRoom(): Size {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return innerWidth > innerHeight
    ? { width: innerWidth - 15 * rem, height: innerHeight - rem }
    : { width: innerWidth, height: innerHeight - 13 * rem };
}

function gridsOf(tiles: number): Grid[] {
  return Array.from({ length: Math.min(tiles, MOST_COLUMNS) - 1 }, (_, index) => ({
    columns: index + 2,
    rows: Math.ceil(tiles / (index + 2)),
  }));
}

function weigh(
  grid: Grid,
  tiles: number,
  room: Size,
  writing: Writing,
): Tiling & { grid: Grid; merit: number } {
  const tiling = tileGrid(grid, room, writing);
  if (tiling.ease === 0) return { ...tiling, grid, merit: -Infinity };
  const sideways = { width: room.height, height: room.width };
  const turnsWell = [grid, { columns: grid.rows, rows: grid.columns }].some(
    (way) => tileGrid(way, sideways, writing).ease > 0,
  );
  return { ...tiling, grid, merit: merit(grid, tiling, tiles) + (turnsWell ? 10 : 0) };
}

/** Legible first; then a whole rectangle of tiles that are neither slivers nor strips. */
function merit(grid: Grid, { tile, ease }: Tiling, tiles: number): number {
  const gaps = grid.columns * grid.rows - tiles;
  const stretch = Math.abs(Math.log(tile.width / tile.height / 1.2));
  const legible = isUnbroken({ tile, ease }) ? 100 : 4 * ease;
  return legible + ease / 2 - gaps - 6 * stretch - (tile.width < NARROWEST_TILE ? 20 : 0);
}

/** The last row is centred. */
function fill({ columns, rows }: Grid, tiles: number): Board {
  const gaps = columns * rows - tiles;
  const [before, after] = [Math.floor(gaps / 2), Math.ceil(gaps / 2)];
  const cells = Array.from({ length: columns * rows }, (_, cell) => {
    const column = cell - columns * (rows - 1);
    return (column >= 0 && column < before) || column >= columns - after ? EMPTY : 0;
  });
  return { columns, rows, cells };
}
