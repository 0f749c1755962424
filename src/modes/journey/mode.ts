import { findPath, type Move } from '../../engine/link/rules.ts';
import type { LinkGame } from '../../link/game.ts';
import type { LinkMode } from '../../link/mode.ts';
import { makeStage } from '../../link/stage.ts';
import type { Lesson, Level } from './levels.ts';

/** A star for each. */
export const GOALS = ['clear', 'unaided', 'quick'] as const;
export type Goal = (typeof GOALS)[number];

const TURNS: Record<Lesson, number> = { straight: 0, corner: 1, outside: 2 };
const GUIDED_PAIRS = 2;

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
  if (game.overtime.value || (game.outcome.value ?? 'cleared') !== 'cleared') return [];
  const kept: Record<Goal, boolean> = {
    clear: true,
    unaided: Object.values(game.help.value).every((uses) => uses === 0),
    // In whole seconds, as the player sees the time.
    quick: Math.floor(game.clock.ms / 1000) <= par,
  };
  return GOALS.filter((goal) => kept[goal]);
}

/** On a teaching level, a pair that shows its lesson, until the player has been led through enough of them. */
export function lessonPair({ lesson }: Level, game: LinkGame): Move | undefined {
  if (!lesson || game.moves.value >= GUIDED_PAIRS) return undefined;
  const board = game.board.value;
  const pairs = board.cells.map((value, cell): Move => [cell, board.cells.indexOf(value, cell + 1)]);
  return pairs.find(([a, b]) => b > a && findPath(board, a, b)?.length === TURNS[lesson] + 2);
}
