import { drain, type Search } from '../search.ts';
import type { Board, Move } from './board.ts';
import type { Drift } from './drift.ts';
import { exploring } from './explorer.ts';

export type Verdict = { verdict: 'winnable'; solution: Move[] } | { verdict: 'lost' | 'unknown' };

/** Enough for about 30,000 positions of a 16×9 board. */
export const SOLVE_BUDGET = 10_000_000;

export function solve(board: Board, drift: Drift): Verdict {
  return drain(solving(board, drift));
}

export function* solving(board: Board, drift: Drift): Search<Verdict> {
  const finding = yield* exploring(board, drift, SOLVE_BUDGET);
  return finding.verdict === 'unknown' ? { verdict: 'unknown' } : finding;
}
