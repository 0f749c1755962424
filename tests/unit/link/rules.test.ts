import { describe, expect, test } from 'vitest';
import {
  type Board,
  DRIFTS,
  type Drift,
  driftSteps,
  EMPTY,
  faceOf,
  findPath,
  formatBoard,
  hasMove,
  isTile,
  listMoves,
  type Point,
  parseBoard,
  play,
  trace,
  whyNot,
} from '../../../src/engine/link/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { after, bestPath, legalMoves, twins } from './oracle.ts';
import { scatter, smallBoard } from './support.ts';

/** Checks that a path runs from `a` to `b` in straight steps through free cells, and measures it. */
function measure({ columns, rows, cells }: Board, a: number, b: number, path: Point[]) {
  const passed = [path[0]];
  for (const [index, to] of path.slice(1).entries()) {
    let { x, y } = path[index];
    if ((x === to.x) === (y === to.y)) throw new Error('A segment is not straight.');
    while (x !== to.x || y !== to.y) {
      x += Math.sign(to.x - x);
      y += Math.sign(to.y - y);
      passed.push({ x, y });
    }
  }
  const inside = passed.filter(({ x, y }) => x >= 0 && y >= 0 && x < columns && y < rows);
  const taken = inside.map(({ x, y }) => y * columns + x).filter((cell) => cells[cell] !== EMPTY);
  expect(taken).toEqual([a, b]);
  return { turns: path.length - 2, length: passed.length - 1 };
}

describe('links', () => {
  test('findPath draws the path with the fewest turns, then the shortest', () => {
    const random = createRandom(1);
    for (let round = 0; round < 600; round++) {
      const board = smallBoard(random, 36);
      for (const [a, b] of twins(board)) {
        const path = findPath(board, b, a);
        expect(path && measure(board, b, a, path), `${formatBoard(board)} ${a} ${b}`).toEqual(
          bestPath(board, a, b),
        );
      }
    }
  });

  test('listMoves and hasMove agree with brute force, one size of board after another', () => {
    const random = createRandom(2);
    let dead = 0;
    for (let round = 0; round < 4000; round++) {
      const board = smallBoard(random, 36);
      const moves = legalMoves(board);
      expect([listMoves(board), hasMove(board)], formatBoard(board)).toEqual([moves, moves.length > 0]);
      if (moves.length === 0) dead++;
    }
    expect(dead).toBeGreaterThan(100);
  });

  test.each([
    [30, 16],
    [16, 30],
    [30, 1],
    [1, 30],
    [29, 3],
  ])('and on %i×%i, where the ring is the 32nd bit', (columns, rows) => {
    const random = createRandom(columns);
    for (const empty of [0, 20, 50, 80]) {
      const board = scatter(random, columns, rows, Math.min(52, (columns * rows) >> 2), {
        empty,
        stones: 5,
        ice: 5,
      });
      expect(listMoves(board), formatBoard(board)).toEqual(legalMoves(board));
    }
  });

  test.each([
    ['left', 'A-/--/A-', [0, 4]],
    ['right', '-A/--/-A', [1, 5]],
    ['top', 'A-A/---', [0, 2]],
    ['bottom', '---/A-A', [3, 5]],
    ['right of 30 columns', ['A', '-', 'A'].map((end) => end.padStart(30, '-')).join('/'), [29, 89]],
    ['bottom of 30 rows', `${'---/'.repeat(29)}A-A`, [87, 89]],
  ])('the only move is found when it leaves by the ring: %s', (_, text, move) => {
    const board = parseBoard(text);
    expect(hasMove(board)).toBe(true);
    expect(listMoves(board)).toEqual([move]);
  });

  test('the only move is found among many copies of its face', () => {
    const walledIn = '-A-A-A-A-A-/-----------/'.repeat(4);
    const board = parseBoard(`-----------/${walledIn}-A.A-------/-----------`);
    expect(listMoves(board)).toEqual([[100, 102]]);
    expect(hasMove(board)).toBe(true);
  });

  test('AB/BA is dead', () => {
    expect(hasMove(parseBoard('AB/BA'))).toBe(false);
  });

  test.each([
    ['a tile and itself', 'AA', 0, 0],
    ['different faces', 'AB', 0, 1],
    ['empty cells', '..', 0, 1],
    ['stones', '--', 0, 1],
    ['a frozen tile', 'AA*', 0, 1],
    ['two frozen tiles', 'A*A*', 0, 1],
    ['cells off the board', 'AA', 2, -1],
    ['half a cell', 'AA', 0, 0.5],
  ])('no link joins %s', (_, text, a, b) => {
    expect(findPath(parseBoard(text), a, b)).toBeUndefined();
    expect(() => play(parseBoard(text), [a, b], 'none')).toThrow('do not link');
  });

  test('whyNot tells too many turns from a walled-in tile and from no way at all', () => {
    const crossed = parseBoard('AB/BA');
    const refusal = whyNot(crossed, 0, 3);
    expect(refusal.kind === 'turns' && measure(crossed, 0, 3, refusal.path)).toEqual(
      bestPath(crossed, 0, 3, 4),
    );
    expect(whyNot(parseBoard('ABC/BAC/DD.'), 0, 4)).toEqual({ kind: 'walled', cell: 4 });
    expect(whyNot(parseBoard('A---/-A.-/----'), 0, 5)).toEqual({ kind: 'apart' });
  });
});

describe('drifts', () => {
  const TABLE: Record<Drift, string> = {
    none: 'A.B./.C.D/E.F./.G.H',
    down: '..../..../ACBD/EGFH',
    up: 'ACBD/EGFH/..../....',
    left: 'AB../CD../EF../GH..',
    right: '..AB/..CD/..EF/..GH',
    'split-x': 'A..B/C..D/E..F/G..H',
    'split-y': 'ACBD/..../..../EGFH',
    'join-x': '.AB./.CD./.EF./.GH.',
    'join-y': '..../ACBD/EGFH/....',
    'shear-x': 'AB../CD../..EF/..GH',
    'shear-y': '..BD/..FH/AC../EG..',
    outward: 'A..B/C..D/E..F/G..H',
    inward: '.AB./.CD./.EF./.GH.',
  };

  test.each(Object.keys(TABLE) as Drift[])('%s packs the example of the rules', (drift) => {
    expect(formatBoard(play(parseBoard('AZBZ/.C.D/E.F./.G.H'), [1, 3], drift))).toBe(TABLE[drift]);
  });

  test('play agrees with single steps, among stones and ice, and trace follows each tile', () => {
    const random = createRandom(3);
    for (let round = 0; round < 3000; round++) {
      const board = smallBoard(random, 36);
      const drift = DRIFTS[round % DRIFTS.length];
      const moves = listMoves(board);
      if (moves.length === 0) continue;
      const move = moves[random(moves.length)];
      const next = play(board, move, drift);
      expect(next, `${formatBoard(board)} ${move} ${drift}`).toEqual(after(board, move, drift));
      const followed = trace(board, move, drift).map((to) => (to < 0 ? undefined : faceOf(next.cells[to])));
      expect(followed).toEqual(
        board.cells.map((value, cell) => (isTile(value) && !move.includes(cell) ? faceOf(value) : undefined)),
      );
    }
  });

  test('ice thaws beside a cleared tile before the drift, and otherwise travels', () => {
    expect(formatBoard(play(parseBoard('B*../C*../AAD*'), [6, 7], 'down'))).toBe('.../B*../C.D');
  });

  test('the middle of an odd line belongs to its second half', () => {
    expect([0, 1, 2, 3, 4].map((x) => driftSteps('split-x', 5, 1, x, 0).dx)).toEqual([-1, -1, 1, 1, 1]);
  });
});
