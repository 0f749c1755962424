import { describe, expect, test, vi } from 'vitest';
// First, since it stands in for the worker.
import '../game/table.ts';
import { hasMove } from '../../../src/engine/link/index.ts';
import { makeStage } from '../../../src/link/stage.ts';
import { BEAT_MS, COUNT_FROM, Round } from '../../../src/modes/duel/round.ts';
import { duelFormat, newRound } from '../../../src/modes/duel/save.ts';
import { answers, wait } from '../game/table.ts';

const COUNT_MS = COUNT_FROM * BEAT_MS;

const saveOf = (board = 'AABB', earlier = []) =>
  newRound(makeStage({ variant: '6x4', board, hints: 0, shuffles: 9, undo: false }), earlier);
const tap = (round, player, ...cells) => {
  for (const cell of cells) round.games[player].tap(cell);
};
const pairsLeft = ({ games }) => [games.fox.pairsLeft.value, games.panda.pairsLeft.value];

async function start(save = saveOf()) {
  const round = new Round(save);
  round.declareReady('fox');
  round.declareReady('panda');
  await wait(COUNT_MS);
  return round;
}

test('nobody can play until both are ready and the count is over', async () => {
  const round = new Round(saveOf());
  round.declareReady('fox');
  round.declareReady('fox');
  await wait(2 * COUNT_MS);
  tap(round, 'fox', 0, 1);
  round.declareReady('panda');
  await wait(COUNT_MS - 1);
  tap(round, 'panda', 0, 1);
  expect([round.count.value, pairsLeft(round), round.clock.ms]).toEqual([1, [2, 2], 0]);
  await wait(1);
  tap(round, 'panda', 0, 1);
  expect(pairsLeft(round)).toEqual([2, 1]);
});

test('the first to clear wins, and the other board stops there', async () => {
  const round = await start();
  tap(round, 'fox', 0, 1, 2);
  await wait(1500);
  tap(round, 'panda', 0, 1, 2, 3);
  tap(round, 'fox', 3);
  await wait(1000);
  expect([round.finishes, pairsLeft(round)]).toEqual([[{ winner: 'panda', ms: 1500 }], [1, 0]]);
  expect(round.champion.value).toBeUndefined();
});

test('a second round won takes the match', async () => {
  const earlier = ['fox', 'panda'].map((winner) => ({ winner, ms: 1 }));
  const round = await start(saveOf('AA', earlier));
  tap(round, 'fox', 0, 1);
  expect([round.number, round.champion.value, round.wins('panda')]).toEqual([3, 'fox', 1]);
});

test('a pause stops both players and every timer, and ends with a new count', async () => {
  const round = await start();
  await wait(700);
  round.clock.hold('paused');
  expect(vi.getTimerCount()).toBe(0);
  round.clock.release('paused');
  await wait(BEAT_MS);
  round.clock.hold('covered');
  expect(vi.getTimerCount()).toBe(0);
  round.clock.release('covered');
  await wait(COUNT_MS - 1);
  tap(round, 'fox', 0, 1);
  expect([pairsLeft(round), round.clock.ms]).toEqual([[2, 2], 700]);
  await wait(1);
  expect(round.clock.running.value).toBe(true);
  round.close();
  expect(vi.getTimerCount()).toBe(0);
});

test('a dead board shuffles by itself, and the rival plays on', async () => {
  const round = await start(saveOf('ABCC/BA..'));
  tap(round, 'fox', 2, 3);
  await answers();
  expect([hasMove(round.games.fox.board.value), round.games.panda.inPlay]).toEqual([false, true]);
  await wait(1000);
  expect(hasMove(round.games.fox.board.value)).toBe(true);
  expect(round.games.panda.history.past.events).toEqual([]);
});

describe('a save', () => {
  test('brings back both boards and the time, and waits for both players', async () => {
    const round = await start();
    await wait(400);
    tap(round, 'panda', 0, 1);
    const revived = new Round(duelFormat.parse(JSON.parse(JSON.stringify(round.snapshot())), 1));
    await wait(2 * COUNT_MS);
    tap(revived, 'fox', 0, 1);
    expect([pairsLeft(revived), revived.clock.ms]).toEqual([[2, 1], 400]);
  });

  const { fox } = saveOf().games;
  test.each([
    ['different deals', { games: { fox, panda: saveOf('BBAA').games.panda } }],
    ['one board', { games: { fox } }],
    [
      'an illegal move',
      { games: { fox, panda: { ...fox, events: [{ type: 'clear', at: 0, move: [1, 2] }] } } },
    ],
    ['a round after the match was won', { earlier: new Array(2).fill({ winner: 'fox', ms: 1 }) }],
  ])('with %s is refused', (_, damage) => {
    expect(() => duelFormat.parse({ ...saveOf(), ...damage }, 1)).toThrow();
  });
});
