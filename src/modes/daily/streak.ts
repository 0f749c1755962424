import { recency } from '../../platform/storage/records.ts';
import { type Result, recentResults } from '../../platform/storage/results.ts';
import {
  DAY_MS,
  dayBefore,
  daysBetween,
  HOUR_MS,
  isDay,
  latestDayOnEarth,
  startOf,
} from '../../play/days.ts';
import { type Moment, momentOf } from '../../play/records.ts';

export const DAILY_GAMES = ['link', 'slide'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** What each game's results are filed under. Their variant is the puzzle's day. */
export const DAILY_MODES: Record<DailyGame, string> = { link: 'daily', slide: 'daily-slide' };

/** A puzzle that is in play at midnight still counts for its day. */
const SMALL_HOURS_MS = 6 * HOUR_MS;
/** A clock set this many minutes forward has crossed the date line, and may have skipped a date. */
const DATE_LINE_LEAP = 12 * 60;

export type Win = Moment & Pick<Result, 'variant'>;

export interface Streak {
  /** It stands until a whole day has been missed. */
  current: number;
  longest: number;
}

export function gameOf({ mode }: Result): DailyGame {
  return mode === DAILY_MODES.slide ? 'slide' : 'link';
}

/** Judged by the clock where it was won, so that no later journey changes the answer. */
export function isOnTime({ variant, day, date, zone }: Win): boolean {
  if (day <= variant) return true;
  return zone !== undefined && date + zone * 60_000 < startOf(variant) + DAY_MS + SMALL_HOURS_MS;
}

/** Days in a row with a puzzle of either game solved on time. */
export function streakOf(wins: readonly Win[], now: Moment): Streak {
  const latest = latestDayOnEarth(now.date);
  const kept = wins
    // A win under a clock that was set ahead waits for its day.
    .filter((win) => isOnTime(win) && win.variant <= latest)
    .map((win) => ({ ...win, day: win.variant }))
    .sort((a, b) => (a.day === b.day ? a.date - b.date : a.day < b.day ? -1 : 1));
  // Until the small hours are over, yesterday has not been missed, unless the player has moved on to today's.
  const yesterday = dayBefore(now.day);
  const waits = isOnTime({ ...now, variant: yesterday }) && !kept.some(({ day }) => day === now.day);
  const owed = waits ? { ...now, day: yesterday } : now;
  const streak = { current: 0, longest: 0 };
  let length = 0;
  kept.forEach((win, index) => {
    const last = kept[index - 1];
    if (!last || !follows(last, win)) length = 1;
    else if (last.day !== win.day) length++;
    streak.longest = Math.max(streak.longest, length);
    if (follows(win, owed)) streak.current = Math.max(streak.current, length);
  });
  return streak;
}

/** Whether no day that the player lived through lies between two moments. */
function follows(earlier: Moment, later: Moment): boolean {
  const leapt = (later.zone ?? 0) - (earlier.zone ?? 0) >= DATE_LINE_LEAP;
  return daysBetween(earlier.day, later.day) <= (leapt ? 2 : 1);
}

/** Of both games, newest first. */
export async function readWins(database?: string): Promise<Result[]> {
  const results = await Promise.all(
    DAILY_GAMES.map((game) => recentResults(DAILY_MODES[game], Infinity, undefined, database)),
  );
  return results
    .flat()
    .filter(({ outcome, variant }) => outcome === 'won' && isDay(variant))
    .sort((a, b) => recency(b.date) - recency(a.date));
}

export async function readStreak(database?: string): Promise<Streak> {
  return streakOf(await readWins(database), momentOf(new Date()));
}
