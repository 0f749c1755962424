import { formatBoard as formatLink } from '../../engine/link/rules.ts';
import { formatBoard as formatSlide } from '../../engine/slide/rules.ts';
import type { LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { partsOf } from '../../play/days.ts';
import { fixedBoard } from '../../play/fixed-board.ts';
import type { Filing } from '../../play/run.ts';
import type { SlideMode } from '../../slide/run.ts';
import { callWorker } from '../../worker/client.ts';
import { DAILY_MODES, type DailyGame } from './streak.ts';

export function dailyRoute(game: DailyGame, day: string): string {
  return `/daily/${game}/${day}`;
}

function filing(game: DailyGame, day: string): Filing {
  return fixedBoard({
    id: DAILY_MODES[game],
    series: `daily-${game}-`,
    variant: day,
    route: dailyRoute(game, day),
  });
}

export function dailyLink(day: string): LinkMode {
  return {
    ...filing('link', day),
    async deal(): Promise<Stage> {
      const { board, drift, solution } = await callWorker('dailyLink', partsOf(day));
      return makeStage({ variant: day, board: formatLink(board), drift, solution });
    },
  };
}

export function dailySlide(day: string): SlideMode {
  return {
    ...filing('slide', day),
    deal: async () => ({
      board: formatSlide(await callWorker('dailySlide', partsOf(day))),
      variant: day,
      ranked: true,
    }),
  };
}
