import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
// First, for its stand-in for the worker.
import '../game/table.ts';
import { deal } from '../../../src/engine/link/deal.ts';
import { listMoves } from '../../../src/engine/link/index.ts';
import { DRIFTS, formatBoard, isTile, parseBoard } from '../../../src/engine/link/rules.ts';
import { dealLooks } from '../../../src/link/looks.ts';
import { newSave } from '../../../src/link/save.ts';
import { makeStage } from '../../../src/link/stage.ts';
import { DeckGame } from '../../../src/modes/workshop/play/game.ts';
import { deckFormat } from '../../../src/modes/workshop/save.ts';
import { answers } from '../game/table.ts';
import { numbered } from './decks.ts';

function sitDown(board, looks, drift = 'none') {
  const pairs = numbered(8);
  const round = { pairs, faces: [...pairs.keys()], looks, fresh: 8, waiting: [], returning: [], missed: [] };
  return new DeckGame(newSave({ ...makeStage({ variant: 'test', board, drift }), round }));
}

const tap = (game, ...cells) => {
  for (const cell of cells) game.tap(cell);
};

function labels(game) {
  const board = game.board.value;
  return board.cells.map((value, cell) => (isTile(value) ? game.sideAt(board, cell).text : ''));
}

const stored = (game) => JSON.parse(JSON.stringify(game.snapshot()));
const reopened = (game) => new DeckGame(deckFormat.parse(stored(game), deckFormat.version));

test('a look falls with its tile, and comes back with Undo', () => {
  const game = sitDown('AB/BA/CC', [0, 0, 1, 1, 0, 1], 'down');
  const opening = labels(game);
  tap(game, 4, 5);
  expect(labels(game)).toEqual(['', '', 'q0', 'q1', 'a1', 'a0']);
  game.undo();
  expect(labels(game)).toEqual(opening);
});

test('through any drift, shuffle, undo, redo and save, each pair keeps one tile of each side', async () => {
  const steps = fc.array(fc.constantFrom('clear', 'clear', 'shuffle', 'undo', 'redo'), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...DRIFTS), fc.nat(), steps, async (drift, seed, todo) => {
      const { board } = deal({ layout: parseBoard('AAAA/AAAA/AAAA/AAAA'), faces: 8, drift, seed });
      const game = sitDown(
        formatBoard(board),
        dealLooks(board, 2, (bound) => seed % bound),
        drift,
      );
      const seen = new Map([[game.board.value, labels(game)]]);
      for (const step of todo) {
        if (step === 'clear') tap(game, ...(listMoves(game.board.value)[0] ?? []));
        else if (step === 'shuffle') void game.adviser.shuffle();
        else game[step]();
        await answers();
        const shown = labels(game);
        const side = (letter) => shown.flatMap((text) => (text[0] === letter ? text[1] : [])).sort();
        expect(side('q')).toEqual(side('a'));
        expect(shown).toEqual(seen.get(game.board.value) ?? shown);
        expect(labels(reopened(game))).toEqual(shown);
        seen.set(game.board.value, shown);
      }
    }),
    { numRuns: 60 },
  );
});

describe('what counts as missed', () => {
  const table = () => sitDown('AABB/CCDD', [0, 1, 0, 1, 0, 1, 0, 1]);

  test('a wrong answer, for both of its pairs, and it is saved', () => {
    const game = table();
    tap(game, 0, 3);
    expect(reopened(game).missed.value).toEqual([0, 1]);
  });

  test('not a change of mind, nor going back to the question after a mistake', () => {
    const game = table();
    tap(game, 0, 2);
    expect(game.missed.value).toEqual([]);
    tap(game, 1, 2, 3);
    expect(game.missed.value).toEqual([1, 0]);
    expect(game.moves.value).toBe(1);
  });

  test('a hint, once however often it is asked for', async () => {
    const game = table();
    for (let press = 0; press < 2; press++) {
      void game.adviser.askHint();
      await answers();
    }
    expect(game.missed.value).toHaveLength(1);
  });
});

test.each([
  ['a pair that the deck lacks', { waiting: [8] }],
  ['too few looks', { looks: [0] }],
  ['a face with no pair', { faces: [0] }],
])('a save with %s is refused', (_, damage) => {
  const save = stored(sitDown('AABB', [0, 1, 0, 1]));
  Object.assign(save.stage.round, damage);
  expect(() => deckFormat.parse(save, deckFormat.version)).toThrow();
});
