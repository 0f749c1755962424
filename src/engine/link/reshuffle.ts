import { createRandom, type Random, shuffled } from '../random.ts';
import { drain, type Search } from '../search.ts';
import { type Board, EMPTY, faceOf, isIced, isTile } from './board.ts';
import type { Deal } from './deal.ts';
import type { Drift } from './drift.ts';
import { oddFace } from './notation.ts';
import { type Peeling, paint, peeling } from './peel.ts';

export interface Shuffle extends Deal {
  /** The most that had to change. Moving tiles also thaws them. */
  readonly changed: 'faces' | 'thawed' | 'moved';
}

export class ShuffleError extends Error {
  override readonly name = 'ShuffleError';
}

/** Work for each cell of the board, so that a small hopeless board is given up quickly. */
const BUDGET_PER_CELL = 10_000;
const RELOCATIONS = 200;

export function reshuffle(board: Board, drift: Drift, seed: number): Shuffle {
  return drain(reshuffling(board, drift, seed));
}

/** Exchanges faces so that the board can be won. It thaws, and then moves, tiles only if it finds no other way. */
export function* reshuffling(board: Board, drift: Drift, seed: number): Search<Shuffle> {
  const odd = oddFace(board);
  if (odd) throw new ShuffleError(`No shuffle can help: face ${odd} has an odd number of tiles.`);
  const random = createRandom(seed);
  const budget = BUDGET_PER_CELL * board.cells.length;

  let layout = board;
  let changed: Shuffle['changed'] = 'faces';
  let order = yield* peeling(layout, drift, random, budget);
  if (order.stranded.length > 0 && board.cells.some(isIced)) {
    changed = 'thawed';
    layout = { ...board, cells: board.cells.map((value) => (isTile(value) ? faceOf(value) : value)) };
    order = yield* peeling(layout, drift, random, budget);
  }
  for (let round = 0; order.stranded.length > 0; round++) {
    if (round === RELOCATIONS || !layout.cells.includes(EMPTY)) {
      throw new ShuffleError('No shuffle was found that can be won: stones shut some tiles in.');
    }
    changed = 'moved';
    layout = relocate(layout, order.stranded, random);
    order = yield* peeling(layout, drift, random, budget / RELOCATIONS);
    yield;
  }
  return { board: repaint(board, layout, order, random), solution: order.moves, changed };
}

/** Moves some of the stranded tiles, at least one, to empty cells. */
function relocate(layout: Board, stranded: readonly number[], random: Random): Board {
  const cells = [...layout.cells];
  const vacant = cells.flatMap((value, cell) => (value === EMPTY ? [cell] : []));
  const targets = shuffled(vacant, random).slice(0, 1 + random(stranded.length));
  const sources = shuffled(stranded, random);
  targets.forEach((target, index) => {
    cells[target] = cells[sources[index]];
    cells[sources[index]] = EMPTY;
  });
  return { ...layout, cells };
}

function repaint(before: Board, layout: Board, { pairs }: Peeling, random: Random): Board {
  const faces = before.cells.filter(isTile).map(faceOf);
  const names = shuffled(
    faces.sort((a, b) => a - b).filter((_, index) => index % 2 === 0),
    random,
  );
  const board = paint(layout, pairs, names);
  // With few tiles left, chance can give the same board back, which would look like a shuffle that failed.
  const same = board.cells.every((value, cell) => value === before.cells[cell]);
  return same ? paint(layout, pairs, [...names.slice(1), names[0]]) : board;
}
