import { lastOf } from '../../lib/last.ts';
import { dealRectangle, type LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { textSetting } from '../../platform/settings.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const SECONDS: Record<Level, number> = { easy: 320, medium: 240, hard: 160 };

const lastLevel = textSetting('classicLevel');

export function toLevel(variant: string): Level {
  return LEVELS.find((level) => level === variant) ?? 'easy';
}

function levelAfter({ variant }: Stage): Level {
  return LEVELS[LEVELS.indexOf(toLevel(variant)) + 1];
}

async function dealStage(level: Level): Promise<Stage> {
  return makeStage({
    ...(await dealRectangle(10, 9, 15)),
    variant: level,
    multiplier: LEVELS.indexOf(level) + 1,
    seconds: SECONDS[level],
    hints: 10,
    shuffles: 5,
    undo: false,
  });
}

export const classic: LinkMode = {
  id: 'classic',
  route: '/classic',
  deal(variant = lastLevel.value): Promise<Stage> {
    lastLevel.choose(variant);
    return dealStage(toLevel(variant));
  },
  sequel: {
    follows: ({ variant }) => variant !== lastOf(LEVELS),
    deal: (stage) => dealStage(levelAfter(stage)),
    toolsGained: 0,
  },
};
