import { drain, type Search } from '../search.ts';
import { findingGood } from './beam.ts';
import { MOST_GROUPED_CELLS } from './groups.ts';
import { belowTopRow, type Part, transposed, upright } from './part.ts';
import { finishingTopRow, isTopRowDone } from './row.ts';
import { type Board, checkBoard, isSolved, solvedBoard } from './rules.ts';
import { findingShortest } from './shortest.ts';
import { tablesFor } from './tables.ts';

export interface Solution {
  /** The pieces to move, one step each. */
  readonly moves: number[];
  /** True only where it is proven that no solution is shorter. */
  readonly shortest: boolean;
}

const MOST_ALWAYS_PROVEN_CELLS = 12;
const BEAM_WIDTH = 4000;
const BEAM_LONGEST = 300;

/** The nodes to spend on a proof. Large boards get enough for a gentle scramble or the end of a game. */
function proofBudget({ rows, columns, cells }: Board): number {
  if (cells.length <= MOST_ALWAYS_PROVEN_CELLS) return Number.POSITIVE_INFINITY;
  return rows === 4 && columns === 4 ? 40_000_000 : 1_500_000;
}

export function solve(board: Board): Solution {
  return drain(solving(board));
}

/** Throws a `BoardError`, at its first step, for a board that is malformed or unsolvable. */
export function* solving(whole: Board, budget: number = proofBudget(whole)): Search<Solution> {
  checkBoard(whole);
  if (isSolved(whole)) return { moves: [], shortest: true };
  const { board, restore } = upright(whole);
  const proof = yield* findingShortest(board, yield* tablesFor(board.rows, board.columns), budget);
  const moves = proof.moves ?? withoutReturns(yield* solvingWell(board));
  return { moves: restore(moves), shortest: moves.length === proof.atLeast };
}

/** Builds the tables that a scramble of this size needs, so that its first hint is quick. */
export function* warming(rows: number, columns: number): Search<void> {
  let { board } = upright(solvedBoard(rows, columns));
  yield* tablesFor(board.rows, board.columns);
  while (board.cells.length > MOST_GROUPED_CELLS) board = upright(belowTopRow(board).board).board;
  yield* tablesFor(board.rows, board.columns);
}

/** Finishes a row or a column at a time, until what is left is small enough to search as a whole. */
function* solvingWell(board: Board): Search<number[]> {
  const searched = yield* searchingWhole(upright(board));
  if (searched) return searched;
  const side = nextSide(board);
  const row = yield* finishingTopRow(side.board);
  const rest = belowTopRow(row.board);
  return side.restore([...row.moves, ...rest.restore(yield* solvingWell(rest.board))]);
}

function* searchingWhole({ board, restore }: Part): Search<number[] | undefined> {
  if (board.cells.length > MOST_GROUPED_CELLS) return undefined;
  const tables = yield* tablesFor(board.rows, board.columns);
  const moves =
    board.cells.length <= MOST_ALWAYS_PROVEN_CELLS
      ? (yield* findingShortest(board, tables, Number.POSITIVE_INFINITY)).moves
      : yield* findingGood(board, tables, BEAM_WIDTH, BEAM_LONGEST);
  return moves && restore(moves);
}

/** Turns the line to finish to the top: one that is done, to spare the player's work, else the shorter. */
function nextSide(board: Board): Part {
  const sides: Part[] = [{ board, restore: (moves) => [...moves] }, transposed(board)];
  return sides.find((side) => side.board.rows > 2 && isTopRowDone(side.board)) ?? upright(board);
}

/** Where two stages meet, a piece may slide out and straight back. */
function withoutReturns(moves: readonly number[]): number[] {
  const kept: number[] = [];
  for (const piece of moves) {
    if (kept[kept.length - 1] === piece) kept.pop();
    else kept.push(piece);
  }
  return kept;
}
