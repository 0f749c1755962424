import { weekdayOf } from '../calendar.ts';
import type { Board } from './rules.ts';
import { scramble } from './scramble.ts';

/** Every date's board is fixed for good. A new recipe takes a new version, and only dates yet to come. */
export const DAILY_VERSION = 1;

/** Rows and columns from Monday to Sunday: the week starts small and ends large. */
const WEEK = [
  [3, 3],
  [3, 4],
  [4, 3],
  [4, 4],
  [4, 4],
  [5, 4],
  [5, 5],
] as const;

/** The scramble for a calendar date. January is month 1. */
export function dailySlide(year: number, month: number, day: number): Board {
  const [rows, columns] = WEEK[weekdayOf(year, month, day)];
  return scramble(rows, columns, ((DAILY_VERSION * 10_000 + year) * 100 + month) * 100 + day);
}
