import { alwaysDeals } from '../../src/engine/link/deal.ts';
import { type Board, type Drift, deal, parseBoard, solve } from '../../src/engine/link/index.ts';
import { createRandom, type Random } from '../../src/engine/random.ts';
import { playCarelessly } from './careless.ts';
import { ladder, type Rung } from './layouts.ts';
import type { Recipe } from './plan.ts';

const ROUGH_GAMES = 8;
const FINE_GAMES = 20;
const DEALS_PER_RUNG = 3;
const ATTEMPTS = 100;

/** A board of this recipe that takes the careless player about `target` looks. */
export function tune(recipe: Recipe, target: number, seed: number): Board {
  if (recipe.board) return parseBoard(recipe.board);
  const { drift = 'none' } = recipe;
  const random = createRandom(seed);
  const rungs = ladder(recipe);

  let [low, high] = [0, rungs.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { looks } = playCarelessly(provenDeal(rungs[middle], drift, random), drift, ROUGH_GAMES, seed);
    if (looks < target) low = middle + 1;
    else high = middle;
  }
  const [nearest] = rungs
    .slice(Math.max(0, low - 1), low + 2)
    .flatMap((rung) => Array.from({ length: DEALS_PER_RUNG }, () => provenDeal(rung, drift, random)))
    .map((board) => ({
      board,
      miss: Math.abs(playCarelessly(board, drift, FINE_GAMES, seed).looks - target),
    }))
    .sort((a, b) => a.miss - b.miss);
  return nearest.board;
}

/** A level keeps no winning line, so the solver must find one for its first hint to be proven. */
function provenDeal({ layout: lay, faces }: Rung, drift: Drift, random: Random): Board {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const seed = random(2 ** 31);
    const layout = lay(seed);
    if (!alwaysDeals(layout, drift)) continue;
    const { board } = deal({ layout, faces, drift, seed });
    if (solve(board, drift).verdict === 'winnable') return board;
  }
  throw new Error(`No deal of ${faces} faces under ${drift} could be proven.`);
}
