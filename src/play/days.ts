import { localDay } from './records.ts';

// A day is its date, YYYY-MM-DD. Sums are done in UTC, where every day is as long as the next.
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const FIRST_DAY = '1970-01-01';

export function today(): string {
  return localDay(new Date());
}

/** The date at UTC+14, where a day begins first. */
export function latestDayOnEarth(now: number): string {
  return dayAt(now + 14 * HOUR_MS);
}

export function dayBefore(day: string): string {
  return dayAt(startOf(day) - DAY_MS);
}

export function isDay(text: string): boolean {
  const start = /^\d{4}-\d\d-\d\d$/.test(text) ? startOf(text) : Number.NaN;
  // Some browsers read 30 February as 2 March.
  return start >= startOf(FIRST_DAY) && dayAt(start) === text;
}

/** Midnight, in UTC. */
export function startOf(day: string): number {
  return Date.parse(`${day}T00:00Z`);
}

export function daysBetween(earlier: string, later: string): number {
  return (startOf(later) - startOf(earlier)) / DAY_MS;
}

export function partsOf(day: string): [year: number, month: number, day: number] {
  const [year, month, date] = day.split('-').map(Number);
  return [year, month, date];
}

/** The days of the month that lies so many months before a day's own. */
export function monthBefore(day: string, months: number): string[] {
  const [year, month] = partsOf(day);
  const [first, next] = [Date.UTC(year, month - 1 - months), Date.UTC(year, month - months)];
  return Array.from({ length: (next - first) / DAY_MS }, (_, index) => dayAt(first + index * DAY_MS));
}

function dayAt(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}
