import { expect, test } from 'vitest';
import { toResult } from '../../../src/play/records.ts';
import { formatVariant, harderGrid, parseVariant } from '../../../src/slide/variant.ts';
import { openTab } from '../storage/device.ts';

async function withGames(games) {
  const { addResult } = await openTab();
  const results = games.map((game, date) => ({
    ...toResult(`run-${date}`, { mode: 'slide', variant: '3x3', outcome: 'won', ranked: true, ...game }),
    date,
  }));
  for (const result of results) await addResult(result);
  return {
    results,
    ...(await import('../../../src/play/records.ts')),
    ...(await import('../../../src/slide/records.ts')),
  };
}

test('the average is of the last five without hints, however many with hints came since', async () => {
  const clean = [10, 20, 30, 40, 50, 60].map((moves) => ({ moves, ms: 100_000 - moves * 1000 }));
  const helped = Array(15).fill({ moves: 1, ms: 1, ranked: false, hints: 1 });
  const { readStanding } = await withGames([...clean, ...helped]);
  expect(await readStanding('slide', '3x3')).toMatchObject({
    best: { moves: 10, ms: 40_000 },
    average: { moves: 40, ms: 60_000 },
    last: { moves: 1, ranked: false },
  });
});

test('each size and each kind of scramble has its own records', async () => {
  const { listStandings } = await withGames([
    { variant: '10x10', moves: 3000, ms: 9 },
    { variant: '3x3', moves: 30, ms: 9 },
    { variant: '3x3-gentle', moves: 8, ms: 9 },
    { variant: '4x4', moves: 1, ms: 1, ranked: false },
  ]);
  const standings = await listStandings('slide');
  expect(standings.map(({ variant, best }) => [formatVariant(variant), best.moves])).toEqual([
    ['3x3', 30],
    ['3x3-gentle', 8],
    ['10x10', 3000],
  ]);
});

test.each([
  ['fewer moves', true, { moves: 19, ms: 9000 }],
  ['less time', true, { moves: 40, ms: 4000 }],
  ['neither', false, { moves: 21, ms: 6000 }],
  ['the same moves and time', false, { moves: 20, ms: 5400 }],
  ['the same moves, in a time that reads the same', false, { moves: 20, ms: 5001 }],
  ['hints', false, { moves: 20, ms: 5000, ranked: false }],
])('a game with %s is a record: %s', async (_, record, game) => {
  const { results, isRecord } = await withGames([{ moves: 20, ms: 5400 }, game]);
  expect(await isRecord(results[1], ['ms', 'moves'])).toBe(record);
});

test.each([
  [{ score: 101, outcome: 'time' }, true],
  [{ score: 100, outcome: 'won' }, false],
  [{ score: 999, outcome: 'gave-up' }, false],
])('after 100 points, %j is a record: %s', async (run, record) => {
  const { results, isRecord } = await withGames(
    [{ score: 100 }, run].map((each) => ({ moves: 1, ms: 1, ...each })),
  );
  expect(await isRecord(results[1], ['ms'])).toBe(record);
});

test('a first win without hints has nothing to beat, whatever was won with them', async () => {
  const { results, isRecord } = await withGames([
    { moves: 20, ms: 5000, ranked: false },
    { moves: 10, ms: 4000 },
  ]);
  expect(await isRecord(results[1], ['ms', 'moves'])).toBe(false);
});

test.each(['', '1x3', '3x11', '3x3-hard', '3×3', ' 3x3'])('"%s" is no variant', (text) => {
  expect(parseVariant(text)).toBeUndefined();
});

test('harder sizes lead to 10×10 and end there', () => {
  expect(harderGrid({ rows: 3, columns: 3 })).toEqual({ rows: 4, columns: 4 });
  expect(harderGrid({ rows: 3, columns: 4 })).toEqual({ rows: 4, columns: 4 });
  expect(harderGrid({ rows: 10, columns: 2 })).toEqual({ rows: 10, columns: 3 });
  expect(harderGrid({ rows: 10, columns: 10 })).toBeUndefined();
});
