import { describe, expect, test, vi } from 'vitest';
import { drain } from '../../../src/engine/search.ts';
import { findingGood } from '../../../src/engine/slide/beam.ts';
import {
  BoardError,
  isSolved,
  parseBoard,
  play,
  scramble,
  solve,
  solvedBoard,
  solving,
  warming,
} from '../../../src/engine/slide/index.ts';
import { finishingTopRow, isTopRowDone } from '../../../src/engine/slide/row.ts';
import { tableBytes, tablesFor } from '../../../src/engine/slide/tables.ts';
import { distances, publishedCases, SIZES, wins } from './support.ts';

function expectShortest(board, length) {
  const { moves, shortest } = solve(board);
  expect([moves.length, shortest, wins(board, moves)]).toEqual([length, true, true]);
}

describe('shortest solutions', () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [3, 3, 20],
    [5, 2, 26],
    [2, 6, 22],
    [3, 4, 17],
    [4, 4, 14],
    [3, 5, 14],
    [6, 7, 9],
  ])('match breadth-first search on %d×%d', (rows, columns, deepest) => {
    const all = [...distances(rows, columns, deepest)];
    const every = Math.ceil(all.length / 150);
    for (const [text, length] of all.reverse().filter((_, index) => index % every === 0)) {
      expectShortest(parseBoard(text), length);
    }
  });

  test('take 31 moves on the two hardest 3×3 boards', () => {
    expectShortest(parseBoard('8,6,7/2,5,4/3,0,1'), 31);
    expectShortest(parseBoard('6,4,7/8,5,0/3,2,1'), 31);
  });

  test('are proven on every size of up to 12 cells', () => {
    for (const [rows, columns] of SIZES.filter(([rows, columns]) => rows * columns <= 12)) {
      for (let seed = 0; seed < 10; seed++) {
        const board = scramble(rows, columns, seed);
        const { moves, shortest } = solve(board);
        expect([shortest, wins(board, moves)]).toEqual([true, true]);
      }
    }
  });

  test('shorten by one with each hint followed, even when each is asked afresh', () => {
    let board = scramble(4, 4, 3);
    for (let left = solve(board).moves.length; left > 0; left--) {
      const { moves } = solve(board);
      expect(moves).toHaveLength(left);
      board = play(board, moves[0]);
    }
    expect(isSolved(board)).toBe(true);
  });

  test('have the published length on Korf’s hundred', ({ skip }) => {
    const cases = publishedCases('slide-4x4');
    skip(cases.length === 0, '../shared is absent');
    for (const { board, shortest } of cases) expectShortest(board, shortest);
  });
});

describe('good solutions', () => {
  test('past the budget are valid, near the shortest, and not called shortest', () => {
    const board = scramble(4, 4, 1);
    const { moves, shortest } = drain(solving(board, 1));
    expect([shortest, wins(board, moves)]).toEqual([false, true]);
    expect(moves.length).toBeLessThanOrEqual(solve(board).moves.length * 1.12);
  });

  test.each([
    [5, 5],
    [6, 7],
    [10, 10],
    [2, 10],
    [3, 10],
    [9, 4],
  ])('win on %d×%d, and stop at the win', (rows, columns) => {
    const board = scramble(rows, columns, 5);
    const { moves, shortest } = drain(solving(board, 1));
    expect([shortest, wins(board, moves)]).toEqual([false, true]);
    let position = board;
    for (const piece of moves) {
      expect(isSolved(position)).toBe(false);
      position = play(position, piece);
    }
  });

  test('leave the finished rows of a large board alone', () => {
    const rest = scramble(2, 10, 1).cells.map((piece) => piece && piece + 40);
    const board = { rows: 6, columns: 10, cells: [...solvedBoard(6, 10).cells.slice(0, 40), ...rest] };
    const { moves } = drain(solving(board, 1));
    expect(wins(board, moves)).toBe(true);
    expect(Math.min(...moves)).toBeGreaterThan(40);
  });

  test('a beam that runs out of moves says so', () => {
    expect(drain(findingGood(scramble(3, 3, 1), drain(tablesFor(3, 3)), 10, 3))).toBeUndefined();
  });

  test('the top row can be finished from every 3×2 position, and at every larger size', () => {
    const small = [...distances(3, 2).keys()].map(parseBoard);
    const large = SIZES.filter(([rows]) => rows > 2).map(([rows, columns]) => scramble(rows, columns, 2));
    for (const start of [...small, ...large]) {
      const { board, moves } = drain(finishingTopRow(start));
      expect(isTopRowDone(board)).toBe(true);
      expect(moves.reduce(play, start)).toEqual(board);
    }
  });
});

describe('the solver', () => {
  test('has nothing to move on a solved board', () => {
    expect(solve(solvedBoard(7, 3))).toEqual({ moves: [], shortest: true });
  });

  test.each([[[2, 1, 3, 0]], [[1, 1, 3, 0]], [[1, 2, 0]], [[1, 2.5, 3, 0]]])(
    'refuses %j and does not hang',
    (cells) => {
      expect(() => solve({ rows: 2, columns: 2, cells })).toThrow(BoardError);
    },
  );

  test('keeps at most 8 MB of tables as sizes change', () => {
    for (const [rows, columns] of [
      [4, 4],
      [5, 5],
      [4, 6],
      [3, 8],
      [2, 10],
    ]) {
      drain(warming(rows, columns));
      expect(tableBytes()).toBeGreaterThan(0);
      expect(tableBytes()).toBeLessThanOrEqual(8_000_000);
    }
  });

  test('gives the same answers when searches interleave, or are abandoned while building tables', async () => {
    vi.resetModules();
    const cold = await import('../../../src/engine/slide/index.ts');
    for (const abandon of ['return', 'throw', 'drop']) {
      const search = cold.warming(3, 5);
      for (let step = 0; step < 5; step++) expect(search.next().done).toBe(false);
      if (abandon === 'return') search.return();
      if (abandon === 'throw') expect(() => search.throw(new Error('stop'))).toThrow('stop');
    }
    const boards = [scramble(3, 5, 1), scramble(5, 3, 2), scramble(3, 4, 3), scramble(4, 3, 4)];
    const searches = boards.map((board) => cold.solving(board));
    let steps = searches.map((search) => search.next());
    while (steps.some((step) => !step.done)) {
      steps = steps.map((step, index) => (step.done ? step : searches[index].next()));
    }
    expect(steps.map((step) => step.value)).toEqual(boards.map(solve));
  });
});
