import { formatBoard } from '../../engine/link/rules.ts';
import { newSeed } from '../../lib/random.ts';
import type { LinkMode } from '../../link/mode.ts';
import { linkRules } from '../../link/run.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { textSetting } from '../../platform/settings.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { Run } from '../../play/run.ts';
import { callWorker } from '../../worker/client.ts';
import { formatSetup, parseSetup } from './setup.ts';

export const lastSetup = textSetting('freeSetup');

export const free: LinkMode = {
  id: 'free',
  route: '/free/play',
  async deal(variant = lastSetup.value): Promise<Stage> {
    lastSetup.choose(variant);
    const setup = parseSetup(variant);
    const { board, solution } = await callWorker('dealShape', [{ ...setup, seed: newSeed() }]);
    return makeStage({
      variant: formatSetup(setup),
      board: formatBoard(board),
      solution,
      drift: setup.drift,
      seconds: setup.seconds || null,
    });
  },
};

export async function hasGameInPlay(): Promise<boolean> {
  return (await listSaves()).some(({ slot, summary }) => slot === free.id && summary.started);
}

/** Deals a new game into the slot, for the screen to resume. */
export async function startGame(variant: string): Promise<void> {
  (await Run.open(linkRules(free), variant)).close();
}
