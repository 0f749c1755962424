import { createRandom, type Random, shuffled } from '../random.ts';
import { type Board, countTiles, EMPTY, isTile, MAX_CELLS, MAX_SIDE, pointOf, STONE } from './board.ts';
import { alwaysDeals, DealError } from './deal.ts';
import type { Drift } from './drift.ts';
import type { Shape, StoneAmount } from './shape-names.ts';
import { shapeCells } from './shapes.ts';

export interface LayoutSpec {
  readonly columns: number;
  readonly rows: number;
  readonly shape: Shape;
  readonly stones: StoneAmount;
  readonly drift: Drift;
  readonly seed: number;
}

const TILES_PER_STONE: Record<StoneAmount, number> = { none: Infinity, few: 20, many: 9 };

/** A layout for Free play, with an even number of tiles, that `deal` deals under this drift with any seed. */
export function makeLayout({ columns, rows, shape, stones, drift, seed }: LayoutSpec): Board {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!fits(columns) || !fits(rows) || columns * rows < 2 || columns * rows > MAX_CELLS) {
    throw new DealError(
      `A ${columns}×${rows} board cannot be dealt: it needs 1 to ${MAX_SIDE} cells a side and 2 to ${MAX_CELLS} in all.`,
    );
  }
  const cells = shapeCells(shape, columns, rows).map((covered) => (covered ? 0 : EMPTY));
  const plain: Board = { columns, rows, cells };
  const random = createRandom(seed);
  for (let count = Math.ceil(countTiles(plain) / TILES_PER_STONE[stones]); count > 0; count--) {
    const layout = evened(withStones(plain, count, random));
    if (countTiles(layout) >= 2 && alwaysDeals(layout, drift)) return layout;
  }
  // Without stones or ice, some two tiles always link.
  return evened(plain);
}

/** Turns about `count` tiles to stone, in mirrored pairs that stand apart so that they shut nothing in. */
function withStones(plain: Board, count: number, random: Random): Board {
  const cells = [...plain.cells];
  const placed: number[] = [];
  for (const cell of shuffled([...cells.keys()], random)) {
    if (placed.length >= count) break;
    const { x, y } = pointOf(plain, cell);
    const crowded = placed.some((stone) => {
      const other = pointOf(plain, stone);
      return Math.abs(other.x - x) <= 1 && Math.abs(other.y - y) <= 1;
    });
    if (crowded || !isTile(cells[cell])) continue;
    for (const stone of new Set([cell, cell + plain.columns - 1 - 2 * x])) {
      cells[stone] = STONE;
      placed.push(stone);
    }
  }
  return { ...plain, cells };
}

/** Takes out one tile if their number is odd: the most central, and on the midline if it can, to keep the symmetry. */
function evened(layout: Board): Board {
  if (countTiles(layout) % 2 === 0) return layout;
  const { columns, rows, cells } = layout;
  const offCentre = (cell: number): number => {
    const { x, y } = pointOf(layout, cell);
    return Math.abs(2 * x + 1 - columns) * rows + Math.abs(2 * y + 1 - rows);
  };
  const [central] = [...cells.keys()]
    .filter((cell) => isTile(cells[cell]))
    .sort((a, b) => offCentre(a) - offCentre(b));
  return { columns, rows, cells: cells.map((value, cell) => (cell === central ? EMPTY : value)) };
}
