import type { LinkGame } from '../../link/game.ts';
import type { LinkMode } from '../../link/mode.ts';
import { makeStage } from '../../link/stage.ts';
import { keepsPace, keepsUnaided } from '../../link/stars.ts';
import type { Level } from './level.ts';

/** A star for each. */
type Goal = 'clear' | 'unaided' | 'quick';

/** Each level is a mode of one board, so that leaving it for another loses nothing. */
export function journeyLevel(level: Level): LinkMode {
  const { number, board, drift, seconds, hints, shuffles, bonuses } = level;
  const terms = { number, board, drift, seconds, hints, shuffles, bonuses };
  return {
    id: 'journey',
    slot: `journey-${number}`,
    route: `/journey/${number}`,
    deal: async () => makeStage({ ...terms, variant: String(number), undo: seconds === null }),
    stars: (game) => goalsKept(level, game).length,
  };
}

/** The goals that a finished game met, or that one in play can still meet. */
export function goalsKept({ par }: Level, game: LinkGame): Goal[] {
  if ((game.outcome.value ?? 'cleared') !== 'cleared') return [];
  const kept: Record<Goal, boolean> = {
    clear: true,
    unaided: keepsUnaided(game),
    quick: keepsPace(game, par),
  };
  return (Object.keys(kept) as Goal[]).filter((goal) => kept[goal]);
}
