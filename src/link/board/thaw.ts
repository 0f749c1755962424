import { type Board, isIced, type Move, neighbours } from '../../engine/link/rules.ts';

/** The cells whose ice a move breaks, on the board before it. */
export function thawedBy({ board, move }: { board: Board; move: Move }): number[] {
  return [...new Set(move.flatMap((cell) => neighbours(board, cell)))].filter((cell) =>
    isIced(board.cells[cell]),
  );
}
