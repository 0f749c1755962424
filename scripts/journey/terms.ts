import { type Board, countTiles, formatBoard, isTile } from '../../src/engine/link/index.ts';
import { createRandom, shuffled } from '../../src/engine/random.ts';
import type { Bonus } from '../../src/link/stage.ts';
import type { LevelTerms } from '../../src/modes/journey/level.ts';
import type { Difficulty } from './careless.ts';
import type { Recipe } from './plan.ts';

// An assumed pace. On a Classic board it gives a par near the Hard countdown, and a countdown near the Medium one.
const SECONDS_TO_START = 10;
const SECONDS_PER_PAIR = 1.5;
const SECONDS_PER_LOOK = 0.7;
const COUNTDOWN_OVER_PAR = 1.5;

const TIMED_MARKS: Bonus[] = ['time', 'time', 'hint', 'shuffle'];
const UNTIMED_MARKS: Bonus[] = ['hint', 'shuffle'];

const roundUp = (seconds: number): number => 5 * Math.ceil(seconds / 5);

/** The clock, tools and bonuses that suit a board of this difficulty. */
export function termsFor(
  recipe: Recipe,
  board: Board,
  { looks, deadEnds }: Difficulty,
  seed: number,
): LevelTerms {
  const pairs = countTiles(board) / 2;
  const par = roundUp(SECONDS_TO_START + SECONDS_PER_PAIR * pairs + SECONDS_PER_LOOK * looks);
  const tiles = [...board.cells.keys()].filter((cell) => isTile(board.cells[cell]));
  const marked = shuffled(tiles, createRandom(seed)).slice(0, recipe.marks ?? 0);
  const kinds = recipe.timed ? TIMED_MARKS : UNTIMED_MARKS;
  return {
    board: formatBoard(board),
    drift: recipe.drift ?? 'none',
    shape: recipe.shape ?? null,
    seconds: recipe.timed ? roundUp(COUNTDOWN_OVER_PAR * par) : null,
    hints: 3 + Math.floor(pairs / 30),
    shuffles: 2 + Math.round(deadEnds),
    bonuses: Object.fromEntries(marked.map((cell, index) => [cell, kinds[index % kinds.length]])),
    par,
  };
}
