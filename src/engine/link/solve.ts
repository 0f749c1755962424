import { drain, type Search } from '../search.ts';
import { Beam } from './beam.ts';
import type { Board, Move } from './board.ts';
import type { Drift } from './drift.ts';
import { oddFace } from './notation.ts';

export type Verdict = { verdict: 'winnable'; solution: Move[] } | { verdict: 'lost' | 'unknown' };

/** A verdict that, when undecided, keeps the line that got furthest. */
export type Finding =
  { verdict: 'winnable'; solution: Move[] } | { verdict: 'lost' } | { verdict: 'unknown'; furthest: Move[] };

/** In cells looked at: about 100,000 positions of a 16×9 board. */
export const SOLVE_BUDGET = 15_000_000;
const WIDENING = 3;

export function solve(board: Board, drift: Drift): Verdict {
  return drain(solving(board, drift));
}

export function* solving(board: Board, drift: Drift): Search<Verdict> {
  const finding = yield* examining(board, drift, SOLVE_BUDGET);
  return finding.verdict === 'unknown' ? { verdict: 'unknown' } : finding;
}

/** Widens a beam until it wins, or is wide enough to have dropped nothing and so proves the board lost. */
export function* examining(board: Board, drift: Drift, budget: number): Search<Finding> {
  if (oddFace(board)) return { verdict: 'lost' };
  const beam = new Beam(board, drift, budget);
  let furthest: Move[] = [];
  for (let width = 1; !beam.spent; width *= WIDENING) {
    const { outcome, moves } = yield* beam.sweep(width);
    if (outcome === 'won') return { verdict: 'winnable', solution: moves };
    if (outcome === 'exhausted') return { verdict: 'lost' };
    if (moves.length > furthest.length) furthest = moves;
  }
  return { verdict: 'unknown', furthest };
}
