import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  BoardError,
  dailySlide,
  formatBoard,
  gentleScramble,
  isSolvable,
  scramble,
  solve,
} from '../../../src/engine/slide/index.ts';
import { distances, SIZES, wins } from './support.ts';

describe('scramble', () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
  ])('is uniform over the positions four or more moves out on %d×%d', (rows, columns) => {
    const allowed = [...distances(rows, columns)].filter(([, moves]) => moves >= 4).map(([text]) => text);
    const each = 50;
    const counts = new Map();
    for (let seed = 0; seed < allowed.length * each; seed++) {
      const text = formatBoard(scramble(rows, columns, seed));
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual(allowed.sort());
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    const freedom = allowed.length - 1;
    expect(chiSquare).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
  });

  test.each([scramble, gentleScramble])(
    '%o repeats for a seed, is solvable and never starts near solved',
    (deal) => {
      for (const [rows, columns] of SIZES) {
        const near = distances(rows, columns, 3);
        for (const seed of [0, 1, -7, 2 ** 40]) {
          const board = deal(rows, columns, seed);
          expect(board).toEqual(deal(rows, columns, seed));
          expect(isSolvable(board)).toBe(true);
          expect(near.has(formatBoard(board))).toBe(false);
        }
      }
    },
  );

  test.each([
    [1, 3],
    [3, 11],
    [2.5, 3],
    [Number.NaN, 3],
  ])('refuses %d×%d', (rows, columns) => {
    expect(() => scramble(rows, columns, 1)).toThrow(BoardError);
    expect(() => gentleScramble(rows, columns, 1)).toThrow(BoardError);
  });

  test.each([
    [2, 2, 4],
    [3, 3, 8],
    [3, 4, 10],
    [7, 4, 18],
    [10, 10, 36],
  ])('a gentle %d×%d is proven %d moves from solved', (rows, columns, length) => {
    for (let seed = 0; seed < 10; seed++) {
      const board = gentleScramble(rows, columns, seed);
      const { moves, shortest } = solve(board);
      expect([moves.length, shortest, wins(board, moves)]).toEqual([length, true, true]);
    }
  });
});

// Players compare results by date. If one of these fails, mend the generator, never the expectation.
describe('the daily scramble', () => {
  const days = Array.from({ length: 3653 }, (_, index) => new Date(Date.UTC(2024, 0, 1 + index)));
  const boardOn = (date) => dailySlide(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());

  test.each([
    [21, '0,2,4/5,7,6/8,1,3'],
    [22, '8,11,7,2/5,9,10,1/4,0,6,3'],
    [25, '3,6,0,13/5,2,10,4/1,14,9,12/11,7,15,8'],
    [27, '15,8,4,5,16/18,11,9,7,19/1,14,13,3,20/24,22,6,10,17/0,21,2,12,23'],
  ])('is fixed for %d December 2026', (day, text) => {
    expect(formatBoard(dailySlide(2026, 12, day))).toBe(text);
  });

  test('is fixed for ten years', () => {
    const texts = days.map(boardOn).map(formatBoard).join('\n');
    expect(createHash('sha256').update(texts).digest('hex')).toBe(
      '01500d5d30ed6174c071d9a1a454841eddefc04c8fa33f3cb713ab3ed57a20b2',
    );
  });

  test('takes its size from the weekday, across leap days and centuries', () => {
    const fromSunday = ['5×5', '3×3', '3×4', '4×3', '4×4', '4×4', '5×4'];
    for (const date of [...days, new Date('2000-02-29'), new Date('2100-03-01')]) {
      const { rows, columns } = boardOn(date);
      expect(`${rows}×${columns}`).toBe(fromSunday[date.getUTCDay()]);
    }
  });

  test.each([
    [2027, 2, 29],
    [2100, 2, 29],
    [2027, 4, 31],
    [2027, 0, 1],
    [2027, 13, 1],
    [2027, 1, 1.5],
    [Number.NaN, 1, 1],
  ])('refuses %d-%d-%d', (year, month, day) => {
    expect(() => dailySlide(year, month, day)).toThrow(/not a date/);
  });
});
