import { expect, test } from 'vitest';
import {
  BoardError,
  EMPTY,
  formatBoard,
  ICE,
  oddFace,
  parseBoard,
  STONE,
} from '../../../src/engine/link/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { smallBoard } from './support.ts';

const grid = (columns: number, rows: number): string => new Array(rows).fill('A'.repeat(columns)).join('/');

test('reads faces, gaps, stones and ice', () => {
  expect(parseBoard('Az*/.-')).toEqual({ columns: 2, rows: 2, cells: [0, 51 + ICE, EMPTY, STONE] });
});

test('takes the largest board either way up', () => {
  for (const text of [grid(30, 16), grid(16, 30)]) expect(formatBoard(parseBoard(text))).toBe(text);
});

test('accepts a face with an odd count, which oddFace names', () => {
  expect(oddFace(parseBoard('AAb'))).toBe('b');
  expect(oddFace(parseBoard('AA*--.'))).toBeUndefined();
});

test.each([
  ['', /empty/],
  ['/', /empty/],
  ['AB/A', /Row 2 has length 1, but row 1 has length 2/],
  ['AA/', /Row 2 has length 0/],
  ['AA/A1', /Row 2 has an unknown character, "1"/],
  ['A🀄', /unknown character, "🀄"/],
  ['*A', /ice mark/],
  ['A**', /ice mark/],
  ['-*', /ice mark/],
  [grid(31, 1), /too large at 31×1/],
  [grid(1, 31), /too large at 1×31/],
  [grid(22, 22), /too large at 22×22/],
])('names what is wrong with text %#', (text, cause) => {
  expect(() => parseBoard(text)).toThrow(cause);
});

test('mutated text gives a board that prints the same, or a BoardError', () => {
  const random = createRandom(4);
  const pieces = ['', '', 'A', 'z', '.', '-', '*', '/', '//', ' ', '\n', '0', '连', '\ud83d', 'A'.repeat(40)];
  const outcomes = new Set<string>();
  for (let round = 0; round < 5000; round++) {
    let text = formatBoard(smallBoard(random));
    for (let edits = random(4); edits > 0; edits--) {
      const at = random(text.length + 1);
      text = text.slice(0, at) + pieces[random(pieces.length)] + text.slice(at + random(3));
    }
    let printed = text;
    try {
      printed = formatBoard(parseBoard(text));
      outcomes.add('board');
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      outcomes.add(error.problem.kind);
    }
    expect(printed).toBe(text);
  }
  expect([...outcomes].sort()).toEqual(['board', 'character', 'empty', 'ice', 'ragged', 'size']);
});
