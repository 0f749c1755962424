import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { deal } from '../../../src/engine/link/deal.ts';
import { play } from '../../../src/engine/link/index.ts';
import { countTiles, DRIFTS, formatBoard, parseBoard, STONE } from '../../../src/engine/link/rules.ts';
import {
  blank,
  cellsBetween,
  judge,
  layoutOf,
  PAINTS,
  paint,
  resize,
} from '../../../src/modes/workshop/shape/drawing.ts';

vi.mock('../../../src/worker/client.ts', async () => ({
  callWorker: (await import('../run-job.ts')).runJob,
}));

const verdictOn = (board, drift = 'none') => judge(board, drift);

test.each([
  ['none', '-.../..../....'],
  ['sideways', '-..-/..../....'],
  ['both', '-..-/..../-..-'],
])('the mirror %s paints %s', (mirror, painted) => {
  expect(formatBoard(paint(blank({ columns: 4, rows: 3 }), [0], STONE, mirror))).toBe(painted);
});

test('a fast finger leaves no gaps', () => {
  expect(cellsBetween({ columns: 4, rows: 4 }, 3, 12)).toEqual([3, 6, 9, 12]);
});

test('a drawing comes back whole from a larger grid', () => {
  const drawn = parseBoard('A.A/-A*./..A');
  for (let side = 3; side <= 12; side++)
    expect(resize(resize(drawn, { columns: side, rows: side }), drawn)).toEqual(drawn);
});

test('empty margins are dealt only where tiles can drift into them', () => {
  const board = '..../.AA./....';
  expect(formatBoard(layoutOf({ board, drift: 'none' }))).toBe('AA');
  expect(formatBoard(layoutOf({ board, drift: 'down' }))).toBe(board);
});

test.each([
  ['.../.-./...', { kind: 'empty' }],
  ['AA./.A./...', { kind: 'odd', tiles: 3 }],
  ['AA./.AA/...', { kind: 'dealable', pairs: 2 }],
  ['A*A*./.../...', { kind: 'frozen', cells: [0, 1] }],
])('%s is judged %j', async (board, verdict) => {
  expect(await verdictOn(board)).toEqual(verdict);
});

test('a tile that stones shut in is shown where it was drawn, and no other is blamed', async () => {
  const { cells } = await verdictOn('...../..-../.-A-./..-../..AAA');
  expect(cells).toEqual([12]);
});

test('whatever is called dealable is dealt with a winning line, from any seed', async () => {
  const { tile, stone, ice, erase } = PAINTS;
  const cells = fc.array(fc.constantFrom(tile, tile, tile, stone, ice, erase), {
    minLength: 25,
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(cells, fc.constantFrom(...DRIFTS), fc.nat(), async (painted, drift, seed) => {
      const board = formatBoard({ columns: 5, rows: 5, cells: painted });
      fc.pre((await verdictOn(board, drift)).kind === 'dealable');
      const dealt = deal({ layout: layoutOf({ board, drift }), faces: 6, drift, seed });
      expect(countTiles(dealt.solution.reduce((left, move) => play(left, move, drift), dealt.board))).toBe(0);
    }),
  );
});
