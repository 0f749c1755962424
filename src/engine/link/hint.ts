import type { Search } from '../search.ts';
import { type Board, countTiles, type Move } from './board.ts';
import type { Drift } from './drift.ts';
import { exploring } from './explorer.ts';
import { listMoves } from './moves.ts';
import { findPath } from './path.ts';
import { play } from './play.ts';
import { SOLVE_BUDGET } from './solve.ts';

export type Hint =
  { verdict: 'winnable'; solution: Move[] } | { verdict: 'lost' } | { verdict: 'unknown'; move: Move };

export interface Rewind {
  readonly index: number;
  readonly solution: Move[];
}

const REPAIR_BUDGET = SOLVE_BUDGET / 100;
const GLANCE_BUDGET = SOLVE_BUDGET / 10;

/** A winning line, whose first move is the hint. `known` won from an earlier position, and is checked, not trusted. */
export function* hinting(board: Board, drift: Drift, known: readonly Move[] = []): Search<Hint> {
  const solution = follow(board, drift, known) ?? (yield* repairing(board, drift, known));
  if (solution) return { verdict: 'winnable', solution };
  const finding = yield* exploring(board, drift, SOLVE_BUDGET);
  if (finding.verdict !== 'unknown') return finding;
  return { verdict: 'unknown', move: finding.furthest[0] ?? listMoves(board)[0] };
}

/** The last of a game's successive positions that is known to be winnable. `known` is as for `hinting`. */
export function* rewinding(
  boards: readonly Board[],
  drift: Drift,
  known: readonly Move[] = [],
): Search<Rewind | undefined> {
  let budget = SOLVE_BUDGET;
  for (let index = boards.length - 1; index >= 0; index--) {
    const solution = follow(boards[index], drift, known);
    if (solution) return { index, solution };
    const finding = yield* exploring(boards[index], drift, index === 0 ? SOLVE_BUDGET : budget);
    if (finding.verdict === 'winnable') return { index, solution: finding.solution };
    // Undecided positions come in runs, and a full search of each would keep the player waiting.
    if (finding.verdict === 'unknown') budget = Math.max(GLANCE_BUDGET, budget / 2);
    yield;
  }
  return undefined;
}

/** The end of a known line, if it still clears the board. */
function follow(board: Board, drift: Drift, known: readonly Move[]): Move[] | undefined {
  const pairs = countTiles(board) / 2;
  if (pairs > known.length) return undefined;
  const rest = known.slice(known.length - pairs);
  let position = board;
  for (const move of rest) {
    if (!findPath(position, move[0], move[1])) return undefined;
    position = play(position, move, drift);
  }
  return countTiles(position) === 0 ? rest : undefined;
}

/** Plays whatever is still legal of a line that the player has left, and searches briefly for the rest. */
function* repairing(board: Board, drift: Drift, known: readonly Move[]): Search<Move[] | undefined> {
  const kept: Move[] = [];
  let position = board;
  for (const move of known) {
    if (!findPath(position, move[0], move[1])) continue;
    position = play(position, move, drift);
    kept.push(move);
  }
  if (kept.length === 0) return undefined;
  const finding = yield* exploring(position, drift, REPAIR_BUDGET);
  return finding.verdict === 'winnable' ? [...kept, ...finding.solution] : undefined;
}
