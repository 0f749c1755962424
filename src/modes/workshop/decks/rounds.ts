// Which of a deck's pairs come on which board.
import type { Round } from '../save.ts';
import { keyOf } from './pairs.ts';

export type Queue = Pick<Round, 'pairs' | 'waiting' | 'returning' | 'missed'>;

/** A board with fewer is no puzzle. */
export const FEWEST_PAIRS = 4;

export function firstQueue(pairs: Round['pairs']): Queue {
  return { pairs, waiting: pairs.map((_, place) => place), returning: [], missed: [] };
}

/** What is left after a board on which `missed` were missed or hinted. */
export function queueAfter(round: Round, missed: readonly number[]): Queue {
  const { pairs, waiting } = round;
  return {
    pairs,
    waiting,
    returning: [...new Set([...round.returning, ...missed])],
    missed: [...round.missed, ...missed],
  };
}

/**
 * Up to `most` pairs, no two of which share a side. Those that were missed come first, but take at most half of the
 * board, so that the run gets on.
 */
export function choosePairs({ pairs, waiting, returning }: Queue, most: number): number[] {
  const chosen: number[] = [];
  const shown = new Set<string>();
  const take = (places: Iterable<number>, until: number): void => {
    for (const place of places) {
      if (chosen.length >= until) return;
      const sides = pairs[place].map(keyOf);
      if (sides.some((side) => shown.has(side))) continue;
      for (const side of sides) shown.add(side);
      chosen.push(place);
    }
  };
  // A new pair goes first of all, or a missed one with the same answer could shut it out for ever.
  take(waiting, 1);
  take(returning, 1 + Math.floor(most / 2));
  const overflow = waiting.length - 1 + chosen.length - most;
  const leavesTooFew = overflow > 0 && overflow < FEWEST_PAIRS && most >= 2 * FEWEST_PAIRS;
  take(waiting, leavesTooFew ? most + overflow - FEWEST_PAIRS : most);
  if (!leavesTooFew) take(returning, most);
  take(pairs.keys(), Math.min(most, FEWEST_PAIRS));
  return chosen;
}

export function queueWithout(queue: Queue, dealt: readonly number[]): Queue {
  const isLeft = (place: number): boolean => !dealt.includes(place);
  return { ...queue, waiting: queue.waiting.filter(isLeft), returning: queue.returning.filter(isLeft) };
}

/** The most often missed first, and otherwise as they were. */
export function missedFirst(places: readonly number[], missed: readonly number[]): number[] {
  const times = new Map<number, number>();
  for (const place of missed) times.set(place, (times.get(place) ?? 0) + 1);
  return [...places].sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}
