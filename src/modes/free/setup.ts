import * as v from 'valibot';
import { type Board, countTiles, DRIFTS, MAX_CELLS, MAX_FACES, MAX_SIDE } from '../../engine/link/rules.ts';
import { SHAPES, STONE_AMOUNTS } from '../../engine/link/shape-names.ts';

export const MIN_SIDE = 2;
export const MIN_FACES = 2;
export const COUNTDOWNS = [0, 60, 120, 180, 300, 480, 900] as const;

const whole = (min: number, max: number): v.GenericSchema<string, number> =>
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(min), v.maxValue(max));

const schema = v.pipe(
  v.object({
    columns: whole(MIN_SIDE, MAX_SIDE),
    rows: whole(MIN_SIDE, MAX_SIDE),
    faces: whole(1, MAX_FACES),
    drift: v.picklist(DRIFTS),
    shape: v.picklist(SHAPES),
    stones: v.picklist(STONE_AMOUNTS),
    /** 0 where there is no countdown. */
    seconds: whole(0, Math.max(...COUNTDOWNS)),
  }),
  v.check(({ columns, rows }) => columns * rows <= MAX_CELLS),
);

export type Setup = v.InferOutput<typeof schema>;

export const USUAL_SETUP: Setup = {
  columns: 10,
  rows: 6,
  faces: 15,
  drift: 'none',
  shape: 'full',
  stones: 'none',
  seconds: 0,
};

/** The name that a set-up's records are kept under, such as `12x8:24:down:heart:few:300`. */
export function formatSetup({ columns, rows, faces, drift, shape, stones, seconds }: Setup): string {
  return [`${columns}x${rows}`, faces, drift, shape, stones, seconds].join(':');
}

/** The usual set-up stands in for a text that names none. */
export function parseSetup(text: string): Setup {
  const [size, faces, drift, shape, stones, seconds] = text.split(':');
  const [columns, rows] = size.split('x');
  const parsed = v.safeParse(schema, { columns, rows, faces, drift, shape, stones, seconds });
  return parsed.success ? parsed.output : USUAL_SETUP;
}

/** Each face needs a pair of the tiles that the shape and its stones leave. */
export function mostFaces(layout: Board): number {
  return Math.min(MAX_FACES, countTiles(layout) / 2);
}

/** A shape or a drift is chosen as it is to be seen, so its board is never transposed. */
export function uprightOf({ shape, drift }: Setup): 'always' | 'chosen' {
  return shape === 'full' && drift === 'none' ? 'chosen' : 'always';
}

/** The longest that one side may be, given the other. */
export function longestSide(other: number): number {
  return Math.min(MAX_SIDE, Math.floor(MAX_CELLS / other));
}
