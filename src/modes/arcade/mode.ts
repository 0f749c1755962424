import { DRIFTS } from '../../engine/link/rules.ts';
import { dealRectangle, type LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';

export const ARCADE_STAGES = DRIFTS.length;

async function dealStage(number: number): Promise<Stage> {
  return makeStage({
    ...(await dealRectangle(16, 9, 36, DRIFTS[number - 1])),
    variant: 'arcade',
    multiplier: 2,
    seconds: 480,
    hints: 8,
    shuffles: 4,
    undo: false,
  });
}

export const arcade: LinkMode = {
  id: 'arcade',
  route: '/arcade',
  deal: () => dealStage(1),
  sequel: {
    follows: ({ number }) => number < ARCADE_STAGES,
    deal: ({ number }) => dealStage(number + 1),
    toolsGained: 1,
  },
};
