import { describe, expect, test, vi } from 'vitest';
import { hasMove } from '../../../src/engine/link/index.ts';
import { linkSettings } from '../../../src/link/settings.ts';
import { jobs } from '../../../src/worker/thread/jobs.ts';
import { answers, sitDown, wait } from './table.ts';

describe('a hint', () => {
  test('asked fifty times costs one, and goes when the board changes', async () => {
    const { game, tap } = sitDown('AABBCC', { hints: 10 });
    for (let press = 0; press < 50; press++) {
      void game.adviser.askHint();
      await wait(1);
    }
    expect(game.hintsLeft.value).toBe(9);
    tap(...game.hint.value.move);
    expect(game.hint.value).toBeNull();
  });

  test('never offers the pair that loses, and following hints wins', async () => {
    const { game, tap } = sitDown('CBAB/ABCD/ADAB', { drift: 'down' });
    const offered = [];
    while (game.pairsLeft.value > 0) {
      void game.adviser.askHint();
      await answers();
      offered.push(game.hint.value.move);
      tap(...offered.at(-1));
    }
    expect(offered[0].toSorted()).not.toEqual([1, 3]);
    expect(offered).toHaveLength(6);
  });

  test('asked just before a move answers for the board after it, at the cost of one', async () => {
    const { game, tap } = sitDown('AABB', { hints: 3 });
    void game.adviser.askHint();
    tap(0, 1);
    await answers();
    expect(game.hint.value.move.toSorted()).toEqual([2, 3]);
    expect(game.hintsLeft.value).toBe(2);
  });

  test('on a lost board says so and costs nothing', async () => {
    const { game, tap } = sitDown('BACC/ABAA', { hints: 3 });
    tap(6, 7);
    void game.adviser.askHint();
    await answers();
    expect([game.adviser.stuck.value, game.hint.value, game.hintsLeft.value]).toEqual(['lost', null, 3]);
  });

  test('that fails says so, costs nothing, and can be asked again', async () => {
    const { game, cues } = sitDown('AABB', { hints: 3 });
    vi.spyOn(jobs, 'hint').mockRejectedValueOnce(new TypeError('Failed to fetch'));
    void game.adviser.askHint();
    await answers();
    expect([cues, game.hintsLeft.value]).toEqual([[{ type: 'declined', reason: 'no-answer' }], 3]);
    void game.adviser.askHint();
    await answers();
    expect(game.hintsLeft.value).toBe(2);
  });

  test('is declined when none is left', () => {
    const { game, cues } = sitDown('AABB', { hints: 0 });
    void game.adviser.askHint();
    expect(cues).toEqual([{ type: 'declined', reason: 'no-hints' }]);
  });
});

describe('a dead board', () => {
  test('waits for the player where shuffles are free, and lives after one', async () => {
    const { game, notation } = sitDown('AB/BA');
    await wait(5000);
    expect([game.adviser.stuck.value, notation()]).toEqual(['dead', 'AB/BA']);
    void game.adviser.shuffle();
    await answers();
    expect(hasMove(game.board.value)).toBe(true);
    expect(game.adviser.stuck.value).toBeUndefined();
  });

  test('spends a limited shuffle by itself, with the clock stopped', async () => {
    const { game, tap, cues } = sitDown('BACC/ABAA', { shuffles: 2, seconds: 60, undo: false });
    tap(6, 7, 2, 3);
    await answers();
    const stoppedAt = game.clock.ms;
    void game.adviser.shuffle();
    await wait(500);
    expect(game.clock.ms).toBe(stoppedAt);
    await wait(1000);
    expect(cues.at(-1)).toMatchObject({ type: 'shuffle', forced: true });
    expect([game.shufflesLeft.value, game.clock.running.value]).toEqual([1, true]);
  });

  test('keeps its run, its clock and its shuffles while the solver cannot be loaded', async () => {
    const broken = vi.spyOn(jobs, 'reshuffle').mockRejectedValue(new TypeError('Failed to fetch'));
    const { game, tap, cues } = sitDown('BACC/ABAA', { shuffles: 5, seconds: 5, undo: false });
    tap(6, 7, 2, 3);
    await wait(20_000);
    expect([cues.at(-1).type, game.adviser.stuck.value]).toEqual(['clear', 'dead']);
    expect([game.outcome.value, game.shufflesLeft.value, game.secondsLeft.value]).toEqual([null, 5, 5]);
    broken.mockRestore();
    await wait(4000);
    expect([hasMove(game.board.value), game.shufflesLeft.value]).toEqual([true, 4]);
  });

  test('that no shuffle can mend says so, and costs nothing', async () => {
    const { game, cues } = sitDown('---A/-A--/----', { shuffles: 2 });
    await wait(1000);
    expect(cues).toEqual([{ type: 'declined', reason: 'cannot-shuffle' }]);
    expect([game.outcome.value, game.shufflesLeft.value]).toEqual([null, 2]);
  });

  test('forces a shuffle that is no help, unlike one that is asked for', async () => {
    const { game } = sitDown('AB/BA', { shuffles: 3 });
    await wait(1000);
    expect([game.shufflesLeft.value, game.help.value.shuffles]).toEqual([2, 0]);
    void game.adviser.shuffle();
    await answers();
    expect([game.shufflesLeft.value, game.help.value.shuffles]).toEqual([1, 1]);
  });

  test('ends the game when no shuffle is left', async () => {
    const { game } = sitDown('AB/BA', { shuffles: 0 });
    await answers();
    expect(game.outcome.value).toBe('dead');
  });

  test.each(['ABC/DEB/ADC/E..', 'AAAAAA/AAAAAA', 'AB/BC/CD/DE/EF/AF'])(
    'is not declared on %s',
    async (board) => {
      const { game } = sitDown(board);
      await answers();
      expect(game.adviser.stuck.value).toBeUndefined();
    },
  );
});

describe('a lost board', () => {
  test('rewinds past every later move to the last winnable position, and marks the pair', async () => {
    const { game, tap, notation } = sitDown('BACC/ABAA/DD..');
    tap(2, 3, 6, 7, 8, 9);
    await answers();
    void game.adviser.rewind();
    await answers();
    expect(notation()).toBe('BA../ABAA/DD..');
    expect(game.adviser.losingMove.value).toEqual([6, 7]);
  });

  test('is not rewound on a guess where the solver cannot be loaded', async () => {
    const solution = [
      [2, 3],
      [1, 6],
      [0, 5],
      [4, 7],
      [8, 9],
    ];
    const { game, tap, cues } = sitDown('BACC/ABAA/DD..', { solution });
    tap(8, 9, 2, 3, 6, 7);
    await answers();
    vi.spyOn(jobs, 'rewind').mockRejectedValueOnce(new TypeError('Failed to fetch'));
    void game.adviser.rewind();
    await answers();
    expect([cues.at(-1).reason, game.moves.value, game.help.value.undos]).toEqual(['no-answer', 3, 0]);
  });

  test('is announced at once only where the player has asked for that', async () => {
    const verdicts = [];
    for (const warn of [true, false]) {
      linkSettings.warnWhenLost.choose(warn);
      const { game, tap } = sitDown('BACC/ABAA');
      tap(6, 7);
      await answers();
      verdicts.push(game.adviser.stuck.value);
    }
    expect(verdicts).toEqual(['lost', undefined]);
  });
});

test('a forced shuffle is never help, whether it is undone, redone or forced again', async () => {
  const { game, tap } = sitDown('ABCC/BA..', { shuffles: 2 });
  const counts = () => [game.help.value.shuffles, game.shufflesLeft.value];
  tap(2, 3);
  await wait(2000);
  expect(counts()).toEqual([0, 1]);
  game.undo();
  expect(counts()).toEqual([0, 2]);
  game.redo();
  game.redo();
  expect(counts()).toEqual([0, 1]);
  game.undo();
  game.redo();
  await wait(2000);
  expect(counts()).toEqual([0, 1]);
  void game.adviser.shuffle();
  await answers();
  game.undo();
  expect(counts()).toEqual([1, 0]);
});
