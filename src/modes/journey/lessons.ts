// The first levels, which teach. They travel apart from the others, so that a newcomer waits for little.
import { findPath, type Move } from '../../engine/link/rules.ts';
import type { LinkGame } from '../../link/game.ts';
import data from './lessons.json' with { type: 'json' };
import { type Lesson, type Level, readLevels } from './level.ts';

const TURNS: Record<Lesson, number> = { straight: 0, corner: 1, outside: 2 };
const GUIDED_PAIRS = 2;

export const LESSON_LEVELS: readonly Level[] = readLevels(data, 1);

/** On a teaching level, a pair that shows its lesson, until the player has been led through enough of them. */
export function lessonPair({ lesson }: Level, game: LinkGame): Move | undefined {
  if (!lesson || game.moves.value >= GUIDED_PAIRS) return undefined;
  const board = game.board.value;
  const pairs = board.cells.map((value, cell): Move => [cell, board.cells.indexOf(value, cell + 1)]);
  return pairs.find(([a, b]) => b > a && findPath(board, a, b)?.length === TURNS[lesson] + 2);
}
