import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BoardError,
  formatBoard,
  isSolvable,
  isSolved,
  parseBoard,
  piecesToGap,
  play,
  scramble,
  solvedBoard,
} from '../../../src/engine/slide/index.ts';
import { distances, SIZES } from './support.ts';

function* orders(items) {
  if (items.length === 0) yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of orders(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}

describe('notation', () => {
  test('reads rows and pieces, and forgives spaces', () => {
    expect(parseBoard(' 1, 2,3 / 4,0,5\n')).toEqual({ rows: 2, columns: 3, cells: [1, 2, 3, 4, 0, 5] });
    expect(formatBoard(solvedBoard(3, 3))).toBe('1,2,3/4,5,6/7,8,0');
  });

  test('reads back what it writes, at every size', () => {
    for (const [rows, columns] of SIZES) {
      const board = scramble(rows, columns, 1);
      expect(parseBoard(formatBoard(board))).toEqual(board);
    }
  });

  test.each([
    [' ', { kind: 'empty' }, /empty/],
    ['1,2,0', { kind: 'size', rows: 1, columns: 3 }, /2 to 10/],
    [Array(11).fill('1,2').join('/'), { kind: 'size', rows: 11, columns: 2 }, /2 to 10/],
    ['1,2,3/4,0', { kind: 'ragged', row: 2, found: 2, expected: 3 }, /Row 2/],
    ['1,2/3,x', { kind: 'not-a-number', text: 'x' }, /"x"/],
    ['1,2/3,', { kind: 'not-a-number', text: '' }, /not a piece number/],
    ['1,2/3,-0', { kind: 'not-a-number', text: '-0' }, /"-0"/],
    [`1,2/3,${'9'.repeat(999)}`, { kind: 'not-a-number', text: '9'.repeat(12) }, /^.{1,60}$/],
    ['1,2/3,4', { kind: 'out-of-range', piece: 4, highest: 3 }, /no piece 4/],
    ['1,1/3,0', { kind: 'repeated', piece: 1 }, /Piece 1/],
    ['1,0/3,0', { kind: 'repeated', piece: 0 }, /gap/],
    ['1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0', { kind: 'unsolvable' }, /unsolvable/],
  ])('names the cause of a refusal (%#)', (text, problem, message) => {
    expect(() => parseBoard(text)).toThrow(expect.objectContaining({ problem }));
    expect(() => parseBoard(text)).toThrow(message);
  });

  test('turns mutated text into a winnable board or a BoardError, and nothing else', () => {
    const winnable = distances(2, 3);
    const insert = fc.oneof(
      fc.constantFrom(...'0123456,/ -.e３', ''),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const edit = fc.record({ at: fc.nat(11), cut: fc.nat(2), insert });
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.array(edit, { minLength: 1, maxLength: 3 }), (seed, edits) => {
        const text = edits.reduce(
          (old, { at, cut, insert }) => old.slice(0, at) + insert + old.slice(at + cut),
          formatBoard(scramble(2, 3, seed)),
        );
        try {
          const board = parseBoard(text);
          outcomes.add('board');
          const known =
            board.cells.length === 6 && board.rows === 2 ? winnable : distances(board.rows, board.columns);
          return known.has(formatBoard(board));
        } catch (error) {
          outcomes.add(error.problem?.kind);
          return error instanceof BoardError;
        }
      }),
      { seed: 1, numRuns: 5000 },
    );
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['board', 'ragged', 'repeated', 'not-a-number', 'size']),
    );
  });
});

describe('moves', () => {
  const board = parseBoard('1,2,3,4/5,6,7,8/0,9,10,11');

  test('a tap slides every piece up to the gap, nearest first, and leaves the old board alone', () => {
    expect(piecesToGap(board, 11)).toEqual([9, 10, 11]);
    expect(piecesToGap(board, 1)).toEqual([5, 1]);
    expect(formatBoard(play(board, 1))).toBe('0,2,3,4/1,6,7,8/5,9,10,11');
    expect(isSolved(play(board, 11))).toBe(true);
    expect(piecesToGap(play(board, 11), 9)).toEqual([11, 10, 9]);
    expect(formatBoard(board)).toBe('1,2,3,4/5,6,7,8/0,9,10,11');
  });

  test.each([8, 6, 0, 12, -1, Number.NaN])('%d cannot move', (piece) => {
    expect(piecesToGap(board, piece)).toEqual([]);
    expect(play(board, piece)).toBe(board);
  });

  test('a picture with any piece out of place is not solved', () => {
    for (const [rows, columns] of SIZES) {
      const solved = solvedBoard(rows, columns);
      expect(isSolved(solved)).toBe(true);
      for (const [cell, piece] of solved.cells.slice(0, -1).entries()) {
        const cells = solved.cells.with(cell, solved.cells[cell + 1]).with(cell + 1, piece);
        expect(isSolved({ rows, columns, cells })).toBe(false);
      }
    }
  });
});

describe('solvability', () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
    [3, 3],
  ])('agrees with exhaustive search on %d×%d', (rows, columns) => {
    const winnable = distances(rows, columns);
    const wrong = [];
    for (const cells of orders(solvedBoard(rows, columns).cells)) {
      const board = { rows, columns, cells };
      if (isSolvable(board) !== winnable.has(formatBoard(board))) wrong.push(cells);
    }
    expect(wrong).toEqual([]);
  });
});
