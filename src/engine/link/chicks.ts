// Rescue is Link under the `down` drift, with chicks among the tiles.
import { type Board, EMPTY, isTile, MAX_FACES } from './board.ts';

/** Each chick has one of the last faces, `x`, `y` or `z`, to itself: it blocks and falls as a tile does, but has no twin. */
const FIRST_CHICK = MAX_FACES - 3;

export const isChick = (value: number): boolean => value >= FIRST_CHICK && value < MAX_FACES;

/** The cells that the chicks are in, from the left. */
export function chicksOf({ columns, cells }: Board): number[] {
  return [...cells.keys()]
    .filter((cell) => isChick(cells[cell]))
    .sort((a, b) => (a % columns) - (b % columns));
}

export function isOnFloor({ columns, cells }: Board, cell: number): boolean {
  return cell >= cells.length - columns;
}

/** How many cells the chicks have yet to fall, all told. The board is won at none. */
export function dropLeft({ columns, rows, cells }: Board): number {
  return cells.reduce(
    (sum, value, cell) => sum + (isChick(value) ? rows - 1 - Math.floor(cell / columns) : 0),
    0,
  );
}

export function withoutChicks(board: Board): Board {
  return { ...board, cells: board.cells.map((value) => (isChick(value) ? EMPTY : value)) };
}

export const isPlainTile = (value: number): boolean => isTile(value) && !isChick(value);
