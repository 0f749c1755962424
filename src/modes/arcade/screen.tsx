import type { JSX } from 'preact';
import { DRIFTS } from '../../engine/link/rules.ts';
import { dealRectangle, type LinkMode } from '../../link/mode.ts';
import type { LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { makeStage, type Stage } from '../../link/stage.ts';
import { bootText } from '../../locales/text.ts';

const ARCADE_STAGES = DRIFTS.length;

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

const arcade: LinkMode = {
  id: 'arcade',
  route: '/arcade',
  deal: () => dealStage(1),
  sequel: {
    follows: ({ number }) => number < ARCADE_STAGES,
    deal: ({ number }) => dealStage(number + 1),
    toolsGained: 1,
  },
};

const parts: LinkParts = {
  tileSet: 'animals',
  heading: () => bootText().modes.arcade.name,
  detail: ({ stage }) => `${bootText().game.stage(stage.number)}/${ARCADE_STAGES}`,
  records: () => bootText().game.leaderboard,
};

export function Screen(): JSX.Element {
  return <LinkScreen mode={arcade} parts={parts} />;
}
