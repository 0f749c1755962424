import { signal } from '@preact/signals';
import { beforeEach, vi } from 'vitest';
import { Clock } from '../../../src/play/clock.ts';
import { openTab } from '../storage/device.ts';

/** The events of the page, which every tab of a test hears. */
export let page: EventTarget;

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { hidden: false });
});

const GOAL = 3;
const BOARDS = 2;

/** The smallest game there is: count to three, on each of a run's two boards. */
class Counter {
  constructor({ count, board, variant, ms, help = { hints: 0 } }) {
    Object.assign(this, { count: signal(count), board, variant, help: signal(help), clock: new Clock(ms) });
    if (count === GOAL) this.clock.hold('over');
  }
  move(times = 1) {
    for (let time = 0; time < times; time++) {
      this.clock.start();
      if (this.count.value + 1 === GOAL) this.clock.hold('over');
      this.count.value++;
    }
  }
  snapshot() {
    return {
      count: this.count.value,
      board: this.board,
      variant: this.variant,
      ms: this.clock.ms,
      help: this.help.value,
    };
  }
  close() {
    this.clock.hold('closed');
  }
}

const isWon = ({ count, board }) => count.value === GOAL && board === BOARDS;

export function counterRules(changes = {}) {
  return {
    id: 'counter',
    format: { version: 1, parse: (data) => data },
    measures: ['moves'],
    deal: vi.fn(async (variant = 'usual', help) => new Counter({ count: 0, board: 1, variant, ms: 0, help })),
    dealNext: vi.fn(
      async ({ board, variant, help }) =>
        new Counter({ count: 0, board: board + 1, variant, ms: 0, help: help.value }),
    ),
    resume: (saved) => new Counter(saved),
    summarise: (game) => ({
      route: '/counter',
      mode: 'counter',
      variant: game.variant,
      stage: game.board,
      left: GOAL - game.count.value,
      started: game.count.value > 0 || game.board > 1,
      ended: isWon(game),
    }),
    resultOf: (game) =>
      isWon(game)
        ? {
            mode: 'counter',
            variant: game.variant,
            outcome: 'won',
            ranked: true,
            ms: 1,
            moves: 6,
            ...game.help.value,
          }
        : undefined,
    ...changes,
  };
}

/** A run in a tab of its own. `written` resolves once storage has done all that was asked of it. */
export async function openRun(rules = counterRules(), variant?) {
  const tab = await openTab();
  const { Run } = await import('../../../src/play/run.ts');
  const { fixedBoard } = await import('../../../src/play/fixed-board.ts');
  const run = await Run.open({ ...rules, ...(rules.fixed && fixedBoard(rules.fixed)) }, variant);
  return { run, rules, tab, game: () => run.game.value, written: () => tab.listSaves() };
}

export async function win({ run, game }) {
  game().move(GOAL);
  await run.next();
  game().move(GOAL);
}
