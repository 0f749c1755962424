import type { JSX } from 'preact';
import { DRIFTS } from '../../engine/link/rules.ts';
import { BIG_TILES, dealRectangle, type LinkMode } from '../../link/mode.ts';
import type { LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { makeStage, type Stage } from '../../link/stage.ts';
import { bootText } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';

const ARCADE_STAGES = DRIFTS.length;
const USUAL = { columns: 16, rows: 9, seconds: 480 };
const BIG = { ...BIG_TILES, seconds: 160 };
const COPIES = 4;

async function dealStage(number: number, big = false): Promise<Stage> {
  const { columns, rows, seconds } = big ? BIG : USUAL;
  return makeStage({
    ...(await dealRectangle(columns, rows, (columns * rows) / COPIES, DRIFTS[number - 1])),
    ...(big && { big }),
    variant: 'arcade',
    multiplier: 2,
    seconds,
    hints: 8,
    shuffles: 4,
    undo: false,
  });
}

const arcade: LinkMode = {
  id: 'arcade',
  route: '/arcade',
  dealsBig: true,
  deal: () => dealStage(1, ease.bigTiles.peek()),
  sequel: {
    follows: ({ number }) => number < ARCADE_STAGES,
    deal: ({ number, big }) => dealStage(number + 1, big),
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
