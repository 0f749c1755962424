import { type Board, GAP } from './rules.ts';

/** A board, or its unfinished corner, renumbered as a puzzle of its own. */
export interface Part {
  readonly board: Board;
  /** The same moves, in the numbers of the board that the part was taken from. */
  restore(moves: readonly number[]): number[];
}

/** The board mirrored in its diagonal, so that what is written for rows serves for columns. */
export function transposed(board: Board): Part {
  const { rows, columns, cells } = board;
  const sources = cells.map((_, cell) => (cell % rows) * columns + Math.floor(cell / rows));
  return part(board, rows, sources);
}

/** The board with no more columns than rows, so that 3×4 and 4×3 share their tables. */
export function upright(board: Board): Part {
  return board.columns > board.rows ? transposed(board) : { board, restore: (moves) => [...moves] };
}

/** All but the top row, which must be finished. */
export function belowTopRow(board: Board): Part {
  return part(board, board.columns, [...board.cells.keys()].slice(board.columns));
}

/** `sources` names, for each cell of the part, the cell of `whole` that it shows. */
function part(whole: Board, columns: number, sources: readonly number[]): Part {
  const cells = sources
    .map((source) => whole.cells[source])
    .map((piece) => (piece === GAP ? GAP : sources.indexOf(piece - 1) + 1));
  return {
    board: { rows: cells.length / columns, columns, cells },
    restore: (moves) => moves.map((piece) => sources[piece - 1] + 1),
  };
}
