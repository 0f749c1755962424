// Home reads this, so it must not import the levels.
import { type Best, listBests } from '../../platform/storage/results.ts';

export const LEVEL_COUNT = 120;
export const STARS_PER_LEVEL = 3;

export interface Progress {
  /** By the number of each cleared level. */
  cleared: ReadonlyMap<number, Best>;
  /** By the id of each side stop that has been won. */
  stops: ReadonlyMap<string, Best>;
  /** The furthest level that has been won, or 0. */
  furthest: number;
  /** The furthest level that is open. */
  current: number;
  /** Of the levels alone. */
  stars: number;
}

/** The level that a route or a result names, if there is one. */
export function toLevelNumber(text: string): number | undefined {
  return /^[1-9]\d*$/.test(text) && Number(text) <= LEVEL_COUNT ? Number(text) : undefined;
}

/** The furthest win opens the way, so that one lost record cannot lock the levels after it. */
export function progressOf(bests: readonly Best[]): Progress {
  const cleared = new Map<number, Best>();
  const stops = new Map<string, Best>();
  for (const best of bests.filter(({ wins }) => wins > 0)) {
    const number = toLevelNumber(best.variant);
    if (number) cleared.set(number, best);
    else stops.set(best.variant, best);
  }
  const furthest = Math.max(0, ...cleared.keys());
  return {
    cleared,
    stops,
    furthest,
    current: Math.min(furthest + 1, LEVEL_COUNT),
    stars: starsOn(cleared, [...cleared.keys()]),
  };
}

export function starsOn(cleared: Progress['cleared'], numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + Math.min(cleared.get(number)?.stars ?? 0, STARS_PER_LEVEL), 0);
}

export async function readProgress(database?: string): Promise<Progress> {
  return progressOf(await listBests('journey', database));
}

/** ★★☆ for two. */
export function starRow(stars: number): string {
  return Array.from({ length: STARS_PER_LEVEL }, (_, star) => (star < stars ? '★' : '☆')).join('');
}
