import { formatBoard } from '../../../engine/link/rules.ts';
import { ask } from '../../../worker/client.ts';
import { newSeed } from '../../seed.ts';
import { choose, settings } from '../../settings.ts';
import type { LinkMode } from '../mode.ts';
import { makeStage, type Stage } from '../stage.ts';
import { formatSetup, parseSetup } from './free-setup.ts';

export const free: LinkMode = {
  id: 'free',
  route: '/free/play',
  async open(variant = settings.freeSetup.value): Promise<Stage> {
    choose('freeSetup', variant);
    const setup = parseSetup(variant);
    const { board, solution } = await ask('dealShape', [{ ...setup, seed: newSeed() }]);
    return makeStage({
      variant: formatSetup(setup),
      board: formatBoard(board),
      solution,
      drift: setup.drift,
      seconds: setup.seconds || null,
    });
  },
};
