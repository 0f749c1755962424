import { type Board, formatBoard } from '../../engine/link/rules.ts';
import { newSeed } from '../../lib/random.ts';
import { BIG_TILES, type LinkMode } from '../../link/mode.ts';
import { linkRules } from '../../link/run.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { ease, textSetting } from '../../platform/settings.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { Run } from '../../play/run.ts';
import { callWorker } from '../../worker/client.ts';
import { formatSetup, mostFaces, parseSetup, type Setup, USUAL_SETUP } from './setup.ts';

export const lastSetup = textSetting('freeSetup');

/** For a player who has made none of their own. It lies the way that the screen does. */
export function firstSetup(): Setup {
  const setup = ease.bigTiles.value ? { ...USUAL_SETUP, ...BIG_TILES, faces: 12 } : USUAL_SETUP;
  return innerHeight > innerWidth ? { ...setup, columns: setup.rows, rows: setup.columns } : setup;
}

const SAMPLE_SEED = 0;

/** The cells of a set-up. Only its stones fall elsewhere from deal to deal. */
export function sampleLayout(setup: Setup): Promise<Board> {
  return callWorker('layOutShape', [{ ...setup, seed: SAMPLE_SEED }]);
}

export const free: LinkMode = {
  id: 'free',
  route: '/free/play',
  async deal(variant = lastSetup.value || formatSetup(firstSetup())): Promise<Stage> {
    lastSetup.choose(variant);
    const asked = parseSetup(variant);
    const setup = { ...asked, faces: Math.min(asked.faces, mostFaces(await sampleLayout(asked))) };
    const { board, solution } = await callWorker('dealShape', [{ ...setup, seed: newSeed() }, SAMPLE_SEED]);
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
