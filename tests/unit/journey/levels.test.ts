import { expect, test } from 'vitest';
import { playCarelessly } from '../../../scripts/journey/careless.ts';
import { FIGURES } from '../../../scripts/journey/plan.ts';
import {
  countTiles,
  DRIFTS,
  faceOf,
  findPath,
  isTile,
  listMoves,
  parseBoard,
  reshuffle,
  solve,
  trace,
} from '../../../src/engine/link/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import type { Level } from '../../../src/modes/journey/level.ts';
import { LEVELS } from '../../../src/modes/journey/levels.ts';
import { PLACES } from '../../../src/ui/art-names.ts';
import { wander, wins } from '../link/support.ts';

const levelsOf = (chapter: string): Level[] => LEVELS.filter((level) => level.place === chapter);

test('ten chapters of twelve levels grow from 4×3 and fit a phone', () => {
  expect(PLACES.map((chapter) => levelsOf(chapter).length)).toEqual(new Array(10).fill(12));
  expect(LEVELS).toHaveLength(120);
  const boards = LEVELS.map(({ board }) => parseBoard(board));
  expect(boards[0]).toMatchObject({ columns: 4, rows: 3 });
  expect(Math.max(...boards.map(({ columns }) => columns))).toBe(9);
  expect(Math.max(...boards.map(({ rows }) => rows))).toBe(16);
  expect(Math.max(...boards.flatMap(({ cells }) => cells.filter(isTile).map(faceOf)))).toBeLessThan(36);
});

test.each(PLACES)(
  'every level of %s is won by the rules, and again after careless play and a shuffle',
  (chapter) => {
    for (const { number, board: text, drift } of levelsOf(chapter)) {
      const board = parseBoard(text);
      const result = solve(board, drift);
      expect(result.verdict === 'winnable' && wins(board, result.solution, drift), `level ${number}`).toBe(
        true,
      );
      const shuffle = reshuffle(
        wander(board, drift, countTiles(board) / 2 - 3, createRandom(number)),
        drift,
        number,
      );
      expect(wins(shuffle.board, shuffle.solution, drift), `level ${number}`).toBe(true);
    }
  },
);

test.each([
  [1, 'straight', 0],
  [2, 'corner', 1],
  [3, 'outside', 2],
])('level %i opens with %s links alone', (number, lesson, turns) => {
  const level = LEVELS[number - 1];
  const board = parseBoard(level.board);
  expect(level.lesson).toBe(lesson);
  expect(new Set(listMoves(board).map(([a, b]) => findPath(board, a, b)?.length))).toEqual(
    new Set([turns + 2]),
  );
  expect(playCarelessly(board, level.drift, 50, 1).deadEnds).toBe(0);
});

test.each<[string, (level: Level) => boolean]>([
  ['garden', ({ shape }) => shape !== null],
  ['desert', ({ board }) => board.includes('-')],
  ['wood', ({ drift }) => drift !== 'none'],
  ['bay', ({ drift }) => /left|right|shear/.test(drift)],
  ['peaks', ({ board }) => board.includes('*')],
  ['valley', ({ drift }) => /split|outward/.test(drift)],
  ['hill', ({ seconds, bonuses }) => seconds !== null || Object.keys(bonuses).length > 0],
  ['fair', ({ drift }) => /join|inward/.test(drift)],
])('the idea of %s first appears in its first level', (chapter, hasIdea) => {
  expect(LEVELS.find(hasIdea)).toBe(levelsOf(chapter)[0]);
});

test('every drift and every figure appears', () => {
  expect(new Set(LEVELS.map(({ drift }) => drift))).toEqual(new Set(DRIFTS));
  expect(new Set(LEVELS.flatMap(({ shape }) => shape ?? []))).toEqual(new Set(FIGURES));
  expect(FIGURES.length).toBeGreaterThanOrEqual(24);
});

test('no figure collapses under its drift before a tile is taken from it', () => {
  for (const { number, board, drift } of LEVELS.filter(({ shape }) => shape)) {
    const moved = trace(parseBoard(board), [-1, -1], drift).filter((to, from) => to >= 0 && to !== from);
    expect(moved, `level ${number}`).toEqual([]);
  }
});

test('bonuses lie on tiles, extra time only under a clock, and par comes before the countdown ends', () => {
  for (const { board, bonuses, seconds, par } of LEVELS) {
    expect(Object.keys(bonuses).every((cell) => isTile(parseBoard(board).cells[Number(cell)]))).toBe(true);
    expect(Object.values(bonuses).includes('time')).toBe(seconds !== null);
    expect(par).toBeLessThan(seconds ?? Infinity);
  }
});

test('difficulty rises from chapter to chapter, with two breathers in each', () => {
  let earlier = 0;
  for (const chapter of PLACES) {
    const looks = levelsOf(chapter).map(
      ({ board, drift }) => playCarelessly(parseBoard(board), drift, 25, 999).looks,
    );
    const total = looks.reduce((sum, value) => sum + value);
    expect(total, chapter).toBeGreaterThan(earlier);
    expect(looks[11], chapter).toBeGreaterThan(1.5 * looks[0]);
    for (const breather of [4, 8]) {
      expect(looks[breather], chapter).toBeLessThan(Math.min(looks[breather - 1], looks[breather + 1]));
    }
    earlier = total;
  }
});
