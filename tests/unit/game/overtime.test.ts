import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openTab } from '../storage/device.ts';

vi.mock('../../../src/worker/client.ts', () => ({ callWorker: async () => true }));

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('document', { hidden: false });
});

/** Opens a timed board in a new tab, as a reload does. */
async function open(stars?) {
  const tab = await openTab();
  const { Run } = await import('../../../src/play/run.ts');
  const { linkRules } = await import('../../../src/link/run.ts');
  const { makeStage } = await import('../../../src/link/stage.ts');
  const deal = async () => makeStage({ variant: '1', board: 'AABBCC', seconds: 60, undo: false });
  const run = await Run.open(linkRules({ id: 'timed', route: '/timed', deal, stars }));
  const game = run.game.value;
  return {
    run,
    game,
    tab,
    tap: (...cells) => {
      for (const cell of cells) game.tap(cell);
    },
    reload: async () => {
      run.close();
      await tab.listSaves();
      return open(stars);
    },
  };
}

describe('a board finished in overtime', () => {
  test('is one unranked win where there are stars, through a reload at time-up and another after it', async () => {
    const first = await open(() => 1);
    first.tap(0, 1);
    first.game.end('time');

    const second = await first.reload();
    expect([second.game.outcome.value, second.game.pairsLeft.value]).toEqual(['time', 2]);
    expect(await second.tab.listBests('timed')).toEqual([]);
    second.game.playOvertime();
    second.tap(2, 3);

    const third = await second.reload();
    third.tap(4, 5);
    expect(third.run.ending.value.result).toMatchObject({ outcome: 'won', ranked: false, stars: 1 });

    const fourth = await third.reload();
    const [best] = await fourth.tab.listBests('timed');
    expect([best.runs, best.wins, best.stars, best.ms]).toEqual([1, 1, 1, undefined]);
    expect(fourth.game.pairsLeft.value).toBe(3);
  });

  test('leaves no result where there are none', async () => {
    const { game, tap, tab } = await open();
    tap(0, 1);
    game.end('time');
    game.playOvertime();
    tap(2, 3, 4, 5);
    expect([game.outcome.value, await tab.listBests('timed')]).toEqual(['cleared', []]);
  });
});
