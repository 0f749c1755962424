import { afterEach, describe, expect, test, vi } from 'vitest';
import { streakOf } from '../../../src/modes/daily/streak.ts';
import { daysBetween, isDay, latestDayOnEarth, monthBefore } from '../../../src/play/days.ts';
import { momentOf } from '../../../src/play/records.ts';

afterEach(() => void vi.unstubAllEnvs());

/** What the app notes when a device in this zone shows this time. */
function at(zone: string, time: string) {
  vi.stubEnv('TZ', zone);
  return momentOf(new Date(time));
}

const win = (zone: string, time: string, variant = time.slice(0, 10)) => ({ ...at(zone, time), variant });
const [LA, SYDNEY, BEIJING] = ['America/Los_Angeles', 'Australia/Sydney', 'Asia/Shanghai'];

describe('at home', () => {
  const wins = () => ['2025-12-30', '2025-12-31', '2026-01-01'].map((day) => win(BEIJING, `${day}T23:00`));

  test('a streak stands through the next day, and falls after it', () => {
    expect(streakOf([], at(BEIJING, '2026-01-01T12:00'))).toEqual({ current: 0, longest: 0 });
    expect(streakOf(wins(), at(BEIJING, '2026-01-02T23:59'))).toEqual({ current: 3, longest: 3 });
    expect(streakOf(wins(), at(BEIJING, '2026-01-03T05:59'))).toEqual({ current: 3, longest: 3 });
    expect(streakOf(wins(), at(BEIJING, '2026-01-03T06:00'))).toEqual({ current: 0, longest: 3 });
  });

  test('a win under a clock set ahead neither hides it nor keeps it alive', () => {
    const all = [...wins(), win(BEIJING, '2027-05-05T12:00')];
    expect(streakOf(all, at(BEIJING, '2026-01-02T12:00')).current).toBe(3);
    expect(streakOf(all, at(BEIJING, '2026-01-09T12:00')).current).toBe(0);
  });

  test('tomorrow’s puzzle, from a friend further east, does not hide it while today’s is open', () => {
    const early = win(BEIJING, '2026-01-02T20:00', '2026-01-03');
    expect(streakOf([...wins(), early], early).current).toBe(3);
    expect(streakOf([...wins(), early, win(BEIJING, '2026-01-02T21:00')], early).current).toBe(5);
  });

  test('a missed day starts it again, however few hours it took', () => {
    const later = win(BEIJING, '2026-01-03T00:10');
    expect(streakOf([...wins(), later], later)).toEqual({ current: 1, longest: 3 });
  });

  test('two wins on a day count once, in any order', () => {
    const all = [...wins(), win(BEIJING, '2025-12-31T08:00')].reverse();
    expect(streakOf(all, at(BEIJING, '2026-01-01T23:30')).current).toBe(3);
  });

  test.each([
    ['2026-01-03T00:05', 4],
    ['2026-01-03T05:59', 4],
    ['2026-01-03T06:00', 0],
  ])('finishing the puzzle of 2 January at %s leaves it at %i', (time, current) => {
    const late = win(BEIJING, time, '2026-01-02');
    expect(streakOf([...wins(), late], late).current).toBe(current);
  });
});

describe('daylight saving', () => {
  test('a 25-hour day does not break a streak', () => {
    const wins = ['2026-10-31T00:01', '2026-11-01T23:59', '2026-11-02T00:01'].map((time) => win(LA, time));
    expect(wins.map(({ zone }) => zone)).toEqual([-420, -480, -480]);
    expect(streakOf(wins, at(LA, '2026-11-03T23:59')).current).toBe(3);
  });

  test('a 23-hour day counts, and missing it is still a miss', () => {
    const wins = ['2026-03-07T23:59', '2026-03-08T12:00', '2026-03-09T00:01'].map((time) => win(LA, time));
    expect(streakOf(wins, wins[2]).current).toBe(3);
    expect(streakOf([wins[0], wins[2]], wins[2]).current).toBe(1);
  });
});

describe('a flight across the date line', () => {
  const before = () => [win(LA, '2026-06-09T09:00'), win(LA, '2026-06-10T09:00')];

  test('westward skips a date, and keeps the streak even once the player is home again', () => {
    expect(streakOf(before(), at(SYDNEY, '2026-06-12T07:00')).current).toBe(2);
    const wins = [...before(), win(SYDNEY, '2026-06-12T20:00'), win(SYDNEY, '2026-06-13T08:00')];
    expect(streakOf(wins, at(LA, '2026-06-14T08:00')).current).toBe(4);
  });

  test('westward excuses one date only', () => {
    expect(streakOf(before(), at(SYDNEY, '2026-06-13T07:00')).current).toBe(0);
  });

  test('eastward lands the day before the last win, and keeps the streak', () => {
    const wins = [win(SYDNEY, '2026-06-11T09:00'), win(SYDNEY, '2026-06-12T00:30')];
    expect(streakOf(wins, at('Pacific/Honolulu', '2026-06-11T15:00')).current).toBe(2);
    const next = win('Pacific/Honolulu', '2026-06-13T09:00');
    expect(streakOf([...wins, next], next).current).toBe(3);
  });
});

describe('days', () => {
  test.each([
    '2026-02-29',
    '2026-04-31',
    '2026-13-01',
    '2026-1-1',
    '1969-12-31',
    'today',
    '2026-01-01T00',
    '',
  ])('"%s" is none', (text) => expect(isDay(text)).toBe(false));

  test('begin first at UTC+14', () => {
    const days = ['09:59', '10:00'].map((time) => latestDayOnEarth(Date.parse(`2026-03-01T${time}Z`)));
    expect(days).toEqual(['2026-03-01', '2026-03-02']);
  });

  test('are counted alike in every zone', () => {
    vi.stubEnv('TZ', LA);
    expect(isDay('2024-02-29')).toBe(true);
    expect(daysBetween('2026-03-07', '2026-03-09')).toBe(2);
    expect(monthBefore('2024-03-31', 1)).toHaveLength(29);
    expect(monthBefore('2026-01-31', 2).at(-1)).toBe('2025-11-30');
  });
});
