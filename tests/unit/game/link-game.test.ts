import { describe, expect, test } from 'vitest';
import { answers, sitDown, wait } from './table.ts';

describe('tapping', () => {
  test('selects, deselects, and moves the selection to another face', () => {
    const { game, tap } = sitDown('ABAB');
    tap(0);
    expect(game.selected.value).toBe(0);
    tap(0);
    expect(game.selected.value).toBeUndefined();
    tap(0, 1);
    expect(game.selected.value).toBe(1);
  });

  test('with no delay, 0, 2, 0, 3 on AAAA clears one pair only', () => {
    const { game, tap, notation } = sitDown('AAAA');
    tap(0, 2, 0, 3);
    expect(notation()).toBe('.A.A');
    expect(game.selected.value).toBe(3);
  });

  test('an equal pair with no path is refused with its reason, and the selection clears', () => {
    const { game, tap, cues } = sitDown('A.B/C../CBA');
    tap(0, 8);
    expect(cues.at(-1)).toMatchObject({ type: 'refuse', why: { kind: 'turns' } });
    expect(game.selected.value).toBeUndefined();
    expect(game.pairsLeft.value).toBe(3);
  });

  test('ice cannot be picked until a neighbour is cleared', () => {
    const { game, tap, cues } = sitDown('AAB*B');
    tap(2);
    expect(cues.at(-1).type).toBe('frozen');
    tap(0, 1, 2, 3);
    expect(game.outcome.value).toBe('cleared');
  });

  test('does nothing while paused or after the end', () => {
    const { game, tap, notation } = sitDown('AABB');
    game.clock.hold('paused');
    tap(0, 1);
    game.clock.release('paused');
    game.end('gave-up');
    tap(0, 1);
    expect(notation()).toBe('AABB');
  });
});

describe('the score', () => {
  const ROW = 'AABBCCDDEEFFGGHH';

  test('is 10 × level × combo, and the combo stops at 5', () => {
    const { tap, cues } = sitDown(ROW, { multiplier: 2 });
    tap(...Array(14).keys());
    const points = cues.filter(({ type }) => type === 'clear').map(({ points }) => points);
    expect(points).toEqual([20, 40, 60, 80, 100, 100, 100]);
  });

  test('the combo falls after 3 s of play, and on a hint, but not in a pause', async () => {
    const { game, tap } = sitDown(ROW, { multiplier: 1 });
    const combo = () => game.history.state.value.combo;
    tap(0, 1);
    await wait(3000);
    tap(2, 3);
    expect(combo()).toBe(2);
    game.clock.hold('paused');
    await wait(60_000);
    game.clock.release('paused');
    tap(4, 5);
    expect(combo()).toBe(3);
    await wait(3001);
    tap(6, 7);
    expect(combo()).toBe(1);
    void game.adviser.askHint();
    await answers();
    tap(8, 9);
    expect(combo()).toBe(1);
  });

  test('a cleared board adds 2 × level for each second that the clock shows', async () => {
    const { game, tap } = sitDown('AA', { multiplier: 3, seconds: 100 });
    tap(0);
    await wait(10_400);
    tap(1);
    expect([game.secondsLeft.value, game.score.value]).toEqual([90, 30 + 2 * 3 * 90]);
  });
});

describe('the clock', () => {
  test('starts at the first tap, and keeps its speed through any number of pauses', async () => {
    const { game, tap } = sitDown('AABB');
    await wait(5000);
    tap(0);
    for (let pause = 0; pause < 10; pause++) {
      await wait(700);
      game.clock.hold('paused');
      await wait(9000);
      game.clock.release('paused');
    }
    expect([game.clock.ms, game.clock.seconds.value]).toEqual([7000, 7]);
  });

  test('goes on after a dead board and an undo', async () => {
    const { game, tap } = sitDown('BACC/ABAA');
    tap(6, 7, 2, 3);
    await answers();
    expect(game.adviser.stuck.value).toBe('dead');
    game.undo();
    const before = game.clock.ms;
    await wait(2000);
    expect(game.clock.ms - before).toBe(2000);
  });

  test('ends the game when it runs out, after which the board can be finished without it', async () => {
    const { game, tap, cues } = sitDown('AABB', { seconds: 30, multiplier: 1 });
    tap(0);
    await wait(30_000);
    expect(game.outcome.value).toBe('time');
    expect(cues.filter(({ type }) => type === 'low-time')).toHaveLength(10);
    game.playOvertime();
    await wait(60_000);
    tap(0, 1, 2, 3);
    expect([game.outcome.value, game.timeBonus.value]).toEqual(['cleared', 0]);
  });
});

describe('history', () => {
  test('undo and redo with nothing to take back do nothing', () => {
    const { game, notation } = sitDown('AABB');
    game.undo();
    game.redo();
    expect([notation(), game.help.value.undos]).toEqual(['AABB', 0]);
  });

  test('undo reverses a drift and a shuffle, and redo repeats them', async () => {
    const { game, tap, notation } = sitDown('BCD/AAB/CDE/E..', { drift: 'down' });
    const boards = [notation()];
    tap(3, 4);
    boards.push(notation());
    void game.adviser.shuffle();
    await answers();
    const shuffled = notation();
    for (const board of boards.toReversed()) {
      game.undo();
      expect(notation()).toBe(board);
    }
    game.redo();
    game.redo();
    expect(notation()).toBe(shuffled);
  });

  test('a bonus follows its tile through a drift', () => {
    const { game, tap } = sitDown('BB/AA/CC', { drift: 'down', hints: 1, bonuses: { 0: 'hint' } });
    tap(2, 3);
    expect(game.hintsLeft.value).toBe(1);
    tap(2, 3);
    expect(game.hintsLeft.value).toBe(2);
  });
});
