/** Cells row by row. Each is `EMPTY`, `STONE`, or a face from 0 to 51 with `ICE` added while it is frozen. */
export interface Board {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly number[];
}

/** The two cells that a move clears. */
export type Move = readonly [number, number];

/** A place on the board or on its ring, which lies at −1, `columns` and `rows`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const EMPTY = -1;
export const STONE = -2;
export const ICE = 64;

export const MAX_FACES = 52;
export const MAX_SIDE = 30;
export const MAX_CELLS = 480;

export const isTile = (value: number): boolean => value >= 0;
export const isIced = (value: number): boolean => value >= ICE;
/** The face of a tile, frozen or not. */
export const faceOf = (value: number): number => value & (ICE - 1);

export function countTiles(board: Board): number {
  return board.cells.filter(isTile).length;
}

export function pointOf({ columns }: Board, cell: number): Point {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/** The cells directly above, beside and below `cell`; fewer than four at an edge. */
export function neighbours({ columns, rows }: Board, cell: number): number[] {
  const found: number[] = [];
  if (cell >= columns) found.push(cell - columns);
  if (cell % columns > 0) found.push(cell - 1);
  if (cell % columns < columns - 1) found.push(cell + 1);
  if (cell < columns * (rows - 1)) found.push(cell + columns);
  return found;
}
