import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { drawPairs, keyOf } from '../../../src/modes/workshop/decks/pairs.ts';
import { readyPairs, SUMS_IDS } from '../../../src/modes/workshop/decks/ready.ts';
import {
  choosePairs,
  firstQueue,
  missedFirst,
  queueAfter,
  queueWithout,
} from '../../../src/modes/workshop/decks/rounds.ts';
import { clashingDecks, numbered, pairsOf } from './decks.ts';

vi.mock('../../../src/platform/storage/settings.ts', () => ({}));

/** Each board's pairs. `miss` picks those that are missed on a board. */
function playThrough(pairs, most, miss = (_board, _round) => []) {
  const boards = [];
  for (let queue = firstQueue(pairs); queue.waiting.length > 0; ) {
    const board = choosePairs(queue, most);
    boards.push(board);
    expect(boards.length).toBeLessThanOrEqual(pairs.length);
    queue = queueAfter(queueWithout(queue, board), miss(board, boards.length));
  }
  return boards;
}

test('whatever is missed, a run deals every pair and ends, and no board shows a side twice', () => {
  fc.assert(
    fc.property(clashingDecks, fc.integer({ min: 1, max: 24 }), fc.nat(3), (pairs, most, every) => {
      const boards = playThrough(pairs, most, (board) => board.filter((_, place) => place % every === 0));
      expect(new Set(boards.flat()).size).toBe(pairs.length);
      for (const board of boards) {
        expect(board.length).toBeLessThanOrEqual(most);
        expect(new Set(board.flatMap((place) => pairs[place].map(keyOf))).size).toBe(2 * board.length);
      }
    }),
  );
});

test.each([
  ['2+2=4', '1+3=4'],
  ['big=Large', 'huge=large'],
  ['2+2=４', '1+3=4'],
  ['hot=cold', 'cold=冷'],
])('%s and %s never meet', (...lines) => {
  expect(playThrough(pairsOf(...lines), 12)).toEqual([[0], [1]]);
});

test('a missed pair is on the very next board, and one that was known is not', () => {
  const [first, second, third] = playThrough(numbered(36), 12, (_, round) => (round === 1 ? [3, 7] : []));
  expect(second.filter((place) => first.includes(place))).toEqual([3, 7]);
  expect(third.filter((place) => place < 12)).toEqual([]);
});

test('missed pairs take half of a board at most, while there are new ones', () => {
  const [first, second] = playThrough(numbered(40), 12, (board) => board);
  expect(second.filter((place) => first.includes(place))).toHaveLength(6);
});

test('the last board is never a pair or two', () => {
  expect(playThrough(numbered(13), 12).map(({ length }) => length)).toEqual([9, 4]);
});

test('the list puts the most missed first', () => {
  expect(missedFirst([0, 1, 2, 3], [3, 2, 3])).toEqual([3, 2, 0, 1]);
});

describe.each(SUMS_IDS)('the ready deck %s', (id) => {
  test('has only right answers', async () => {
    const pairs = await readyPairs({ kind: 'sums', id });
    expect(pairs.length).toBeGreaterThanOrEqual(24);
    for (const [question, answer] of pairs) {
      const [a, sign, b] = question.text.split(/(\D)/);
      expect(Number(answer.text)).toBe({ '+': +a + +b, '−': a - b, '×': a * b }[sign]);
    }
  });

  test('makes a run of a few boards', async () => {
    expect(playThrough(await drawPairs({ kind: 'ready', id }), 12).length).toBeLessThanOrEqual(4);
  });
});
