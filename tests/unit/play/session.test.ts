import { describe, expect, test, vi } from 'vitest';
import { fillUp, stored } from '../storage/device.ts';
import { counterRules, openRun, page, win } from './counter.ts';

const savedCount = async () => (await stored('saves'))[0].game.count;

test('every change is saved without being asked, and the next visit resumes it', async () => {
  const first = await openRun();
  first.game().move(2);
  await first.written();
  expect(await savedCount()).toBe(2);
  first.run.close();
  expect((await openRun()).game().count.value).toBe(2);
});

test('a closed session saves no more', async () => {
  const { run, game, written } = await openRun();
  game().move();
  run.close();
  game().move();
  await written();
  expect(await savedCount()).toBe(1);
});

test('a page that closes while storage is full leaves its game for the next one', async () => {
  const { game, written } = await openRun();
  await written();
  const full = fillUp();
  game().move(2);
  await written();
  page.dispatchEvent(new Event('pagehide'));
  full.mockRestore();
  expect(await savedCount()).toBe(0);
  expect((await openRun()).game().count.value).toBe(2);
});

describe('a result', () => {
  test('is kept once, however the finished game changes afterwards', async () => {
    const playing = await openRun();
    await win(playing);
    const { result } = playing.run.ending.value;
    playing.game().count.value = 2;
    playing.game().count.value = 3;
    await playing.written();
    expect(playing.run.ending.value.result).toBe(result);
    expect(await stored('results')).toMatchObject([{ id: result.id, outcome: 'won' }]);
  });

  test('is called a record only once it has beaten an earlier one in a measure of its game', async () => {
    const figures = [{ moves: 9 }, { moves: 12, ms: 0 }, { moves: 7 }];
    const { resultOf } = counterRules();
    const playing = await openRun(
      counterRules({ resultOf: (game) => resultOf(game) && { ...resultOf(game), ...figures.shift() } }),
    );
    const records = [];
    while (figures.length > 0) {
      await win(playing);
      // Storage takes turns: the write, then each read of the judgement.
      for (let turn = 0; turn < 4; turn++) await playing.written();
      records.push(playing.run.ending.value.record);
      await playing.run.restart();
    }
    expect(records).toEqual([false, false, true]);
  });
});

describe('with two tabs', () => {
  async function openTwo() {
    const first = await openRun();
    await first.written();
    const second = await openRun();
    const overtaken = vi.fn();
    first.run.overtaken.listen(overtaken);
    return { first, second, overtaken };
  }

  test('the one behind takes up the other’s game when it is looked at again, and says so', async () => {
    const { first, second, overtaken } = await openTwo();
    second.game().move(2);
    await second.written();
    page.dispatchEvent(new Event('focus'));
    await first.written();
    expect(first.game().count.value).toBe(2);
    expect(overtaken).toHaveBeenCalledOnce();
  });

  test('one that only let its clock run does not cost the other a move', async () => {
    const { first, second, overtaken } = await openTwo();
    vi.spyOn(second.game().clock, 'ms', 'get').mockReturnValue(5000);
    second.game().clock.start();
    await second.written();
    first.game().move();
    await first.written();
    await first.written();
    expect([first.game().count.value, await savedCount()]).toEqual([1, 1]);
    expect(overtaken).not.toHaveBeenCalled();
  });
});
