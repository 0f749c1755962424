import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { weekdayOf } from '../../../src/engine/calendar.ts';
import { dailyLink } from '../../../src/engine/link/daily.ts';
import { DRIFTS, formatBoard, isTile, listMoves, STONE } from '../../../src/engine/link/index.ts';
import { createRandom, shuffled } from '../../../src/engine/random.ts';
import { wins } from './support.ts';

const dateAt = (days: number): Date => new Date(Date.UTC(2027, 0, 4 + days));
const partsOf = (date: Date) => [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()] as const;

/** Twenty weeks from a Monday. */
const DAILIES = Array.from({ length: 140 }, (_, days) => dailyLink(...partsOf(dateAt(days))));

// Players compare results across releases: if one of these two fails, mend the generator and leave the test.
test.each([
  [2027, 1, 4, 'none', 'FLGGLF/HDIHDE/AFAJKC/AKIIID/HLDECJ/LAHEJB/KEBKCB/GCJGFB'],
  [2027, 1, 6, 'right', 'JEOJMCD/HNGEDMG/NBCGOPA/BKEJDGL/ILAMMAN/KHKPQFO/KAHPDFL/LAIPCEQ/IIAQOBH/FJQCBNF'],
  [
    2027,
    1,
    14,
    'down',
    '-ACHPPHC/LMNIFHCF/N-ECIQIG/GJOIQMN-/QNJ-HOLG/MRBR-DDL/-ERKJKGA/PDKBBR-E/KLFBEJAA/OOQFDMP-',
  ],
])('%i-%i-%i never changes', (year, month, day, drift, board) => {
  const daily = dailyLink(year, month, day);
  expect([daily.drift, formatBoard(daily.board)]).toEqual([drift, board]);
});

test('twenty weeks never change', () => {
  const text = DAILIES.map(({ board, drift }) => `${drift} ${formatBoard(board)}`).join('\n');
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe('c7199894bbbfe19c');
});

test('every board can be won and fits a phone', () => {
  for (const { board, drift, solution } of DAILIES) {
    expect(wins(board, solution, drift)).toBe(true);
    expect(board.columns).toBeLessThanOrEqual(9);
    expect(board.rows).toBeLessThanOrEqual(16);
    expect(Math.max(...board.cells)).toBeLessThan(36);
  }
});

test('the week varies, and no board repeats', () => {
  expect(new Set(DAILIES.map(({ drift }) => drift))).toEqual(new Set(DRIFTS));
  expect(new Set(DAILIES.map(({ board }) => formatBoard(board))).size).toBe(DAILIES.length);
  DAILIES.forEach(({ board }, days) => {
    expect(board.cells.includes(STONE)).toBe([3, 4, 6].includes(days % 7));
  });
});

test('the boards are as hard to open as random ones', () => {
  const random = createRandom(1);
  let [dealt, chance] = [0, 0];
  for (const { board } of DAILIES) {
    const faces = shuffled(board.cells.filter(isTile), random);
    dealt += listMoves(board).length;
    chance += listMoves({
      ...board,
      cells: board.cells.map((value) => (isTile(value) ? (faces.pop() ?? value) : value)),
    }).length;
  }
  expect(dealt / chance).toBeGreaterThan(0.6);
  expect(dealt / chance).toBeLessThan(1.4);
});

test('weekdays follow the calendar through leap years and centuries', () => {
  for (let days = -50_000; days < 50_000; days += 13) {
    expect(weekdayOf(...partsOf(dateAt(days)))).toBe((dateAt(days).getUTCDay() + 6) % 7);
  }
});

test.each([
  [2027, 2, 29],
  [2100, 2, 29],
  [2027, 13, 1],
  [2027, 0, 1],
  [2027, 4, 31],
  [2027, 1, 1.5],
  [Number.NaN, 1, 1],
])('%d-%d-%d is not a date', (year, month, day) => {
  expect(() => dailyLink(year, month, day)).toThrow('is not a date');
});
