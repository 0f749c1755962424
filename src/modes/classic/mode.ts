import { lastOf } from '../../lib/last.ts';
import { BIG_TILES, dealRectangle, type LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { ease, textSetting } from '../../platform/settings.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const SECONDS: Record<Level, number> = { easy: 320, medium: 240, hard: 160 };
/** About as long for each pair. */
const BIG_SECONDS: Record<Level, number> = { easy: 170, medium: 130, hard: 85 };

const USUAL = { columns: 10, rows: 9 };
const COPIES = 6;

const lastLevel = textSetting('classicLevel');

export function toLevel(variant: string): Level {
  return LEVELS.find((level) => level === variant) ?? 'easy';
}

function levelAfter({ variant }: Stage): Level {
  return LEVELS[LEVELS.indexOf(toLevel(variant)) + 1];
}

async function dealStage(level: Level, big = false): Promise<Stage> {
  const { columns, rows } = big ? BIG_TILES : USUAL;
  return makeStage({
    ...(await dealRectangle(columns, rows, (columns * rows) / COPIES)),
    ...(big && { big }),
    variant: level,
    multiplier: LEVELS.indexOf(level) + 1,
    seconds: (big ? BIG_SECONDS : SECONDS)[level],
    hints: 10,
    shuffles: 5,
    undo: false,
  });
}

export const classic: LinkMode = {
  id: 'classic',
  route: '/classic',
  dealsBig: true,
  deal(variant = lastLevel.value): Promise<Stage> {
    lastLevel.choose(variant);
    return dealStage(toLevel(variant), ease.bigTiles.peek());
  },
  sequel: {
    follows: ({ variant }) => variant !== lastOf(LEVELS),
    deal: (stage) => dealStage(levelAfter(stage), stage.big),
    toolsGained: 0,
  },
};
