import { createRandom, shuffled } from '../random.ts';
import { drain, type Search } from '../search.ts';
import { type Board, countTiles, MAX_FACES, type Move } from './board.ts';
import type { Drift } from './drift.ts';
import { type Peeling, paint, peeling } from './peel.ts';

export interface DealSpec {
  /** Any tile marks a place to fill. Stones and ice are kept. */
  readonly layout: Board;
  readonly faces: number;
  readonly drift: Drift;
  readonly seed: number;
}

export interface Deal {
  readonly board: Board;
  readonly solution: Move[];
}

export class DealError extends Error {
  override readonly name = 'DealError';
}

const BUDGET = 3_000_000;

export function deal(spec: DealSpec): Deal {
  return drain(dealing(spec));
}

/** Clears the layout with blank tiles first and names the pairs afterwards, so the deal comes with its proof. */
export function* dealing({ layout, faces, drift, seed }: DealSpec): Search<Deal> {
  if (!Number.isInteger(faces) || faces < 1 || faces > MAX_FACES) {
    throw new DealError(`The number of faces must be a whole number from 1 to ${MAX_FACES}, not ${faces}.`);
  }
  const tiles = countTiles(layout);
  if (tiles % 2 === 1) throw new DealError(`The layout has an odd number of tiles, ${tiles}.`);

  const random = createRandom(seed);
  let order = yield* peeling(layout, drift, random, BUDGET);
  if (order.stranded.length > 0) order = yield* peelingUnseeded(layout, drift, BUDGET);
  if (order.stranded.length > 0) {
    throw new DealError('No way was found to clear this layout: stones or ice shut some tiles in.');
  }
  const names = order.pairs.map((_, index) => index % faces);
  return { board: paint(layout, order.pairs, shuffled(names, random)), solution: order.moves };
}

/** Whether `deal` is sure to succeed with every seed, because its last resort does, and with room to spare. */
export function alwaysDeals(layout: Board, drift: Drift): boolean {
  return drain(peelingUnseeded(layout, drift, BUDGET / 10)).stranded.length === 0;
}

/** The cells whose tiles no way was found to clear. Where there are none, the layout always deals. */
export function* stranding(layout: Board, drift: Drift): Search<number[]> {
  let { stranded } = yield* peelingUnseeded(layout, drift, BUDGET / 10);
  // A tile that is shut in leaves a free one without a partner, which is another one at each try.
  for (let seed = 1; seed <= 8 && stranded.length > 1; seed++) {
    const other = yield* peeling(layout, drift, createRandom(seed), 0);
    const always = stranded.filter((cell) => other.stranded.includes(cell));
    if (always.length > 0) stranded = always;
  }
  return stranded;
}

function peelingUnseeded(layout: Board, drift: Drift, budget: number): Search<Peeling> {
  return peeling(layout, drift, createRandom(0), budget);
}
