import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openTab, result } from '../storage/device.ts';

// The real jobs, in this thread.
vi.mock('../../../src/worker/client.ts', () => ({
  async callWorker(job, question) {
    const { jobs } = await import('../../../src/worker/thread/jobs.ts');
    const answer = await jobs[job](...question);
    if (!answer?.next) return answer;
    for (let step = answer.next(); ; step = answer.next()) if (step.done) return step.value;
  },
}));

const opened = [];
beforeEach(() => {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('document', { hidden: false });
});
afterEach(() => {
  for (const run of opened.splice(0)) run.close();
});

async function openApp() {
  const tab = await openTab();
  const { Run } = await import('../../../src/play/run.ts');
  const { linkRules } = await import('../../../src/link/run.ts');
  const { makeStage } = await import('../../../src/link/stage.ts');
  const { ease } = await import('../../../src/platform/settings.ts');
  const { classic } = await import('../../../src/modes/classic/mode.ts');
  const open = async (rules) => {
    opened.pop()?.close();
    opened.push(await Run.open(rules));
    return opened[0];
  };
  return {
    ...tab,
    ease,
    open,
    openLink: (mode = classic) => open(linkRules(mode)),
    modeOf: (terms) => ({
      id: 'test',
      route: '/test',
      deal: async () => makeStage({ variant: '1', ...terms }),
      stars: () => 1,
    }),
  };
}

function clear(run, pairs = Infinity) {
  const game = run.game.value;
  for (const cell of game.history.state.value.line.slice(0, pairs).flat()) game.tap(cell);
  return game;
}

describe('with no countdown', () => {
  test('a run goes through all its boards, scores, and is on no leaderboard', async () => {
    const app = await openApp();
    app.ease.noCountdown.choose(true);
    const run = await app.openLink();
    expect(clear(run).secondsLeft.value).toBeNull();
    await run.next();
    expect(clear(run).secondsLeft.value).toBeNull();
    // The run stays unranked, though its last board has a countdown again.
    app.ease.noCountdown.choose(false);
    await run.next();
    expect(clear(run).stage.seconds).toBe(160);
    expect(await app.recentResults('classic', 9)).toMatchObject([
      { outcome: 'won', stage: 3, ranked: false },
    ]);
    expect([run.ending.value.result.score > 0, await app.topResults('classic', 9)]).toEqual([true, []]);
  });

  test('a game in play loses its countdown and keeps its moves, for good', async () => {
    const app = await openApp();
    const { value: board } = clear(await app.openLink(), 2).board;
    app.ease.noCountdown.choose(true);
    const spared = await app.openLink();
    expect([spared.game.value.board.value, spared.game.value.secondsLeft.value]).toEqual([board, null]);
    spared.game.value.clock.release('paused');
    clear(spared, 1);
    app.ease.noCountdown.choose(false);
    const { game } = await app.openLink();
    expect([game.value.moves.value, game.value.secondsLeft.value, game.value.unranked]).toEqual([
      3,
      null,
      true,
    ]);
  });

  test('the same deal has it again at the next try, once the switch is off', async () => {
    const app = await openApp();
    const { retry } = await import('../../../src/link/run.ts');
    app.ease.noCountdown.choose(true);
    const run = await app.openLink(app.modeOf({ board: 'AA', seconds: 60, solution: [[0, 1]] }));
    clear(run);
    app.ease.noCountdown.choose(false);
    retry(run);
    expect([run.game.value.secondsLeft.value, run.game.value.unranked]).toEqual([60, false]);
  });

  test('a quick Rush still earns all its stars', async () => {
    const app = await openApp();
    const { STOPS } = await import('../../../src/modes/journey/stops/list.ts');
    const { stopMode } = await import('../../../src/modes/journey/stops/mode.ts');
    const { solve } = await import('../../../src/engine/link/index.ts');
    app.ease.noCountdown.choose(true);
    const run = await app.openLink(stopMode(STOPS.find(({ kind }) => kind === 'rush')));
    while (!run.ended) {
      const game = run.game.value;
      expect([game.secondsLeft.value, game.overtime.value]).toEqual([null, false]);
      for (const cell of (await solve(game.board.value, game.stage.drift)).solution.flat()) game.tap(cell);
      await run.next();
    }
    expect(run.ending.value.result).toMatchObject({ stars: 3, ranked: false });
  });

  test('a board that never had one stays ranked', async () => {
    const app = await openApp();
    app.ease.noCountdown.choose(true);
    const run = await app.openLink(app.modeOf({ board: 'AA', solution: [[0, 1]] }));
    clear(run);
    expect(run.ending.value.result.ranked).toBe(true);
  });
});

describe('big tiles', () => {
  test('replace an untouched board, never one in play, and have a leaderboard of their own', async () => {
    const app = await openApp();
    const cellsOf = (run) => run.game.value.board.value.cells.length;
    expect(cellsOf(await app.openLink())).toBe(90);
    app.ease.bigTiles.choose(true);
    clear(await app.openLink(), 1);
    app.ease.bigTiles.choose(false);
    const run = await app.openLink();
    run.game.value.clock.release('paused');
    clear(run);
    await run.next();
    expect(cellsOf(run)).toBe(48);
    run.game.value.end('gave-up');
    expect([(await app.topResults('classic-big', 9)).length, await app.topResults('classic', 9)]).toEqual([
      1,
      [],
    ]);
  });
});

describe('with no losing', () => {
  test.each([
    [false, 0, 'dead', false],
    [true, 0, null, true],
    [true, 1, null, false],
    [true, null, null, false],
  ])(
    'set to %s, a dead board with %s shuffles ends as %s, and is unranked: %s',
    async (on, shuffles, outcome, unranked) => {
      const app = await openApp();
      app.ease.noLosing.choose(on);
      const game = (await app.openLink(app.modeOf({ board: 'AB/BA', shuffles }))).game.value;
      await vi.waitUntil(() => game.outcome.value || game.history.canUndo.value, { timeout: 60_000 });
      expect([game.outcome.value, game.unranked]).toEqual([outcome, unranked]);
    },
  );

  test('a hint on a board that cannot be won shuffles it, which counts as help', async () => {
    const app = await openApp();
    app.ease.noLosing.choose(true);
    const game = (await app.openLink(app.modeOf({ board: 'BACC/AB..' }))).game.value;
    await game.adviser.askHint();
    expect(game.history.past.events).toMatchObject([{ type: 'shuffle' }]);
    expect(game.help.value.shuffles).toBe(1);
  });
});

test.each([
  ['alone', () => 0, 'abbccddeeffff'],
  ['by hints', () => 8, 'abbccddccdd'],
  ['alone until it gets hard', (size) => (size < 'e' ? 1 : 5), 'abbccddeeddee'],
  ['now one way and now the other', (_, win) => (win % 2) * 8, 'abbccddddd'],
])('boards that are won %s grow as far as suits', async (_name, hintsOn, expected) => {
  const app = await openApp();
  const { nextSize } = await import('../../../src/play/growth.ts');
  let dealt = '';
  for (let win = 0; win < expected.length; win++) {
    const variant = await nextSize('growing', [...'abcdef']);
    dealt += variant;
    await app.addResult(
      result(`${win}`, { mode: 'growing', variant, date: win, moves: 8, hints: hintsOn(variant, win) }),
    );
  }
  expect(dealt).toBe(expected);
});

describe('swapping', () => {
  test('starts at 2×2 with no piece at home, is solved by its hints, and resumes where it was left', async () => {
    const app = await openApp();
    const { swapRules } = await import('../../../src/modes/slide/swap/rules.ts');
    const counts = [];
    for (let puzzle = 0; puzzle < 8; puzzle++) {
      let game = (await app.open(swapRules)).game.value;
      counts.push(game.piecesLeft.value);
      while (!game.solved) {
        game.showHint(true);
        for (const cell of game.hint.value) game.tap(cell);
        if (game.swaps.value.length > 1) continue;
        const before = game.pieces.value;
        game = (await app.open(swapRules)).game.value;
        expect(game.pieces.value).toEqual(before);
      }
      // Results of one millisecond have no order.
      vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 });
    }
    expect(counts).toEqual([4, 6, 6, 9, 9, 12, 12, 16]);
  });

  test.each([{ opening: [1, 1, 2, 3] }, { columns: 3 }, { swaps: [[0, 4]] }])(
    'refuses a save with %j',
    async (damage) => {
      const { swapFormat } = await import('../../../src/modes/slide/swap/save.ts');
      const save = { columns: 2, opening: [2, 3, 4, 1], swaps: [[0, 3]], ms: 0, help: { hints: 0 } };
      expect(swapFormat.parse(save, 1)).toEqual(save);
      expect(() => swapFormat.parse({ ...save, ...damage }, 1)).toThrow();
    },
  );
});

test('a tremor is a touch on the same tile within 300 ms of the last, for those who ask', async () => {
  const { ease } = await openApp();
  const { watchForTremor } = await import('../../../src/ui/tremor.ts');
  const ignored = () => {
    const isTremor = watchForTremor();
    return [
      [1, 0],
      [1, 300],
      [1, 550],
      [1, 851],
      [2, 860],
    ].map(([cell, time]) => isTremor(cell, time));
  };
  expect(ignored()).toEqual([false, false, false, false, false]);
  ease.steadyTouch.choose(true);
  expect(ignored()).toEqual([false, true, true, false, false]);
});

test.each([
  ['en', ['en-US online', 'fr-FR'], undefined],
  ['en', ['en-US online', 'en_GB'], 'en_GB'],
  ['zh-CN', ['zh-HK', 'zh-TW', 'zh-CN'], 'zh-CN'],
  ['zh-TW', ['zh-HK', 'zh-CN'], 'zh-CN'],
  ['zh-CN', ['zh-HK', 'yue-HK'], undefined],
])('%s, among the voices %j, is spoken by %s', async (tag, names, wanted) => {
  const voices = names.map((name) => ({
    lang: name.split(' ')[0],
    localService: !name.includes('online'),
    default: false,
  }));
  vi.stubGlobal('speechSynthesis', { getVoices: () => voices });
  vi.stubGlobal('navigator', { language: 'de' });
  vi.resetModules();
  expect((await import('../../../src/platform/speech.ts')).voiceFor(tag)?.lang).toBe(wanted);
});
