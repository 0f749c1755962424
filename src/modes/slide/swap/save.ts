import * as v from 'valibot';
import { count, type Migration, type Reach, versioned } from '../../../lib/formats.ts';

const MOST_PIECES = 100;

const schema = v.object({
  columns: v.pipe(count, v.minValue(1)),
  /** The piece in each cell as it was dealt, from 1. */
  opening: v.pipe(v.array(count), v.minLength(2), v.maxLength(MOST_PIECES)),
  /** The two cells of each swap. */
  swaps: v.array(v.strictTuple([count, count])),
  ms: count,
  help: v.object({ hints: count }),
});

export type SwapSave = v.InferOutput<typeof schema>;
export type Swap = SwapSave['swaps'][number];

/** One step for each version after the first. Never edit one that has been released. */
const MIGRATIONS: Migration[] = [];

export const swapFormat = versioned(MIGRATIONS, check, reach);

function check(data: unknown): SwapSave {
  const save = v.parse(schema, data);
  const { columns, opening, swaps } = save;
  if (opening.length % columns !== 0 || !opening.every((_, cell) => opening.includes(cell + 1)))
    throw new Error('The pieces make no picture.');
  if (swaps.flat().some((cell) => cell >= opening.length)) throw new Error('A swap leaves the board.');
  return save;
}

function reach({ swaps }: SwapSave): Reach {
  return { moves: swaps.length, undos: 0, board: 1, way: swaps.map((swap) => `${swap} `).join('') };
}

export function swapped(pieces: readonly number[], [a, b]: Swap): readonly number[] {
  return pieces.map((piece, cell) => (cell === a ? pieces[b] : cell === b ? pieces[a] : piece));
}
