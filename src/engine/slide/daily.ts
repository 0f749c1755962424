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
  const inRange = (value: number, highest: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= highest;
  const isDate = inRange(year, 9999) && inRange(month, 12);
  if (!isDate || !inRange(day, dayNumber(year, month + 1, 1) - dayNumber(year, month, 1))) {
    throw new RangeError(`${year}-${month}-${day} is not a date.`);
  }
  const [rows, columns] = WEEK[dayNumber(year, month, day) % WEEK.length];
  return scramble(rows, columns, ((DAILY_VERSION * 10_000 + year) * 100 + month) * 100 + day);
}

/** Gregorian days since a Monday. Years run from March here, which puts the leap day last. */
function dayNumber(year: number, month: number, day: number): number {
  const years = month < 3 ? year - 1 : year;
  const months = (month + 9) % 12;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * months + 2) / 5) + day + 1;
}
