import { createRandom, shuffled } from '../random.ts';
import { distance, neighbours } from './grid.ts';
import { type Board, GAP, isSolvable, isSolved, play, solvedBoard } from './rules.ts';

const FEWEST_MOVES = 4;

/**
 * A uniform draw from the solvable positions at least four moves from solved.
 * Daily puzzles rest on it: the board that a seed gives must never change.
 */
export function scramble(rows: number, columns: number, seed: number): Board {
  const { cells } = solvedBoard(rows, columns);
  const random = createRandom(seed);
  for (;;) {
    const board = { rows, columns, cells: shuffled(cells, random) };
    if (isSolvable(board) && !solvedWithin(board, FEWEST_MOVES - 1)) return board;
  }
}

/**
 * A short walk from solved: 8 moves on 3×3, 12 on 4×4, 36 on 10×10. Each move takes its piece further from
 * home, so the way back is a shortest solution, and on it every move visibly helps.
 */
export function gentleScramble(rows: number, columns: number, seed: number): Board {
  const solved = solvedBoard(rows, columns);
  const random = createRandom(seed);
  const walk = (board: Board, moves: number): Board | undefined => {
    if (moves === 0) return board;
    const gap = board.cells.indexOf(GAP);
    for (const cell of shuffled(neighbours(rows, columns, gap), random)) {
      const piece = board.cells[cell];
      if (distance(columns, gap, piece - 1) < distance(columns, cell, piece - 1)) continue;
      const end = walk(play(board, piece), moves - 1);
      if (end) return end;
    }
    return undefined;
  };
  const board = walk(solved, 2 * (rows + columns - 2));
  if (!board) throw new Error(`No gentle scramble exists on ${rows}×${columns}.`);
  return board;
}

function solvedWithin(board: Board, moves: number): boolean {
  if (isSolved(board)) return true;
  const around = neighbours(board.rows, board.columns, board.cells.indexOf(GAP));
  return moves > 0 && around.some((cell) => solvedWithin(play(board, board.cells[cell]), moves - 1));
}
