import { describe, expect, test, vi } from 'vitest';
import { result, stored } from '../storage/device.ts';
import { counterRules, openRun, win } from './counter.ts';

const runId = async ({ written }) => (await written()) && (await stored('saves'))[0].runId;

describe('opening', () => {
  async function leave(play) {
    const playing = await openRun();
    await play(playing);
    playing.run.close();
    await playing.written();
  }

  test.each([
    ['resumes a game in play', {}, undefined, 1],
    ['deals anew where a variant is named', {}, 'large', 0],
    ['deals anew where the saved game is not the one asked for', { resumes: () => false }, undefined, 0],
    ['deals anew in another slot', { slot: 'other' }, undefined, 0],
  ])('%s', async (_, changes, variant, count) => {
    await leave(({ game }) => game().move());
    const { game } = await openRun(counterRules(changes), variant);
    expect([game().count.value, game().variant]).toEqual([count, variant ?? 'usual']);
  });

  test('deals anew after a run that has ended', async () => {
    await leave(win);
    expect((await openRun()).game().board).toBe(1);
  });
});

test('a game is at stake from its start until its run ends, unless its rules say otherwise', async () => {
  const playing = await openRun();
  const { run, game } = playing;
  expect(run.atStake).toBe(false);
  game().move(3);
  expect(run.atStake).toBe(true);
  await run.next();
  game().move(3);
  expect([run.atStake, run.ended]).toEqual([false, true]);

  const lenient = await openRun(counterRules({ atStake: () => false }));
  lenient.game().move();
  expect(lenient.run.atStake).toBe(false);
});

describe('the next board', () => {
  test('belongs to the same run, and two presses deal it once', async () => {
    const playing = await openRun();
    const before = await runId(playing);
    playing.game().move(3);
    const [, second] = [playing.run.next(), playing.run.next()];
    await second;
    expect(playing.game().board).toBe(2);
    expect(playing.rules.dealNext).toHaveBeenCalledOnce();
    expect(await runId(playing)).toBe(before);
  });

  test('is not dealt while this one is in play, or after the last', async () => {
    const playing = await openRun();
    await playing.run.next();
    expect(playing.game().board).toBe(1);
    await win(playing);
    await playing.run.next();
    expect(playing.game().board).toBe(2);
  });

  test('can be asked for again after a deal that failed', async () => {
    const { run, game, rules } = await openRun();
    game().move(3);
    rules.dealNext.mockRejectedValueOnce(new Error('No worker'));
    await expect(run.next()).rejects.toThrow('No worker');
    await run.next();
    expect(game().board).toBe(2);
  });
});

describe('a restart', () => {
  test.each([
    [[undefined, undefined], ['usual']],
    [['large', 'large'], ['large']],
    [
      ['large', 'small'],
      ['large', 'small'],
    ],
  ])('asked for as %j deals %j, as a new run', async (asked, dealt) => {
    const playing = await openRun();
    const before = await runId(playing);
    playing.rules.deal.mockClear();
    await Promise.all(asked.map((variant) => playing.run.restart(variant)));
    expect(playing.rules.deal).toHaveBeenCalledTimes(dealt.length);
    expect(playing.game().variant).toBe(dealt.at(-1));
    expect(await runId(playing)).not.toBe(before);
  });

  test('abandons an unfinished game, and only once its successor is there', async () => {
    const abandon = vi.fn();
    const playing = await openRun(counterRules({ abandon }));
    const first = playing.game();
    playing.rules.deal.mockRejectedValueOnce(new Error('No worker'));
    await expect(playing.run.restart()).rejects.toThrow();
    expect(abandon).not.toHaveBeenCalled();
    await playing.run.restart();
    await win(playing);
    await playing.run.restart();
    expect(abandon.mock.calls).toEqual([[first]]);
  });

  test('that lands after the screen has closed leaves the save as it was', async () => {
    const { run, game, written } = await openRun();
    game().move();
    const restarting = run.restart('large');
    run.close();
    await restarting;
    expect(await written()).toMatchObject([{ summary: { variant: 'usual', left: 2 } }]);
  });
});

test('a single board is dealt again as it was played, whatever was chosen last', async () => {
  const { run, game } = await openRun(counterRules({ dealNext: undefined }), 'large');
  await run.restart();
  expect(game().variant).toBe('large');
});

test('a run that ended on another device, and is played on here, gets a result of its own', async () => {
  const first = await openRun();
  first.game().move();
  first.run.close();
  await first.tab.addResult(result(await runId(first), { mode: 'counter', outcome: 'gave-up', moves: 0 }));
  const playing = await openRun();
  playing.game().move(2);
  await playing.run.next();
  playing.game().move(3);
  expect((await playing.tab.recentResults('counter', 9)).map(({ outcome }) => outcome)).toEqual([
    'won',
    'gave-up',
  ]);
});

describe('a fixed board', () => {
  function open(variant = 'day') {
    const { deal } = counterRules();
    const fixed = { id: 'counter', series: 'day-', variant };
    return openRun(counterRules({ fixed, deal: (_, help) => deal(variant, help) }));
  }

  test('keeps its help counted from try to try, and once won opens at its ending', async () => {
    const playing = await open();
    playing.game().help.value = { hints: 2 };
    await playing.run.restart();
    await win(playing);
    const ending = playing.run.ending.value.result;
    expect(ending.hints).toBe(2);
    playing.run.close();
    await playing.written();

    const again = await open();
    expect([again.run.ended, again.run.ending.value]).toEqual([true, { result: ending, record: false }]);
    await again.written();
    expect(await stored('results')).toHaveLength(1);
  });

  test('keeps ten finished saves beside the last, every game in play, and the help of a win', async () => {
    for (let day = 0; day < 15; day++) {
      vi.setSystemTime(1000 + day);
      const playing = await open(String(day));
      playing.game().help.value = { hints: day };
      if (day === 0) playing.game().move();
      else await win(playing);
      playing.run.close();
      await playing.written();
    }
    const slots = (await stored('saves')).map(({ slot }) => slot);
    expect(slots.sort()).toEqual([0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14].map((day) => `day-${day}`).sort());
    expect((await open('2')).game().help.value.hints).toBe(2);
  });
});
