// Variety's stages: a shape and a drift by turns, since a drift would collapse a shape at the first pair.
import { type Board, DRIFTS, type Drift } from '../../engine/link/rules.ts';
import type { Shape, StoneAmount } from '../../engine/link/shape-names.ts';
import { BIG_TILES } from '../../link/mode.ts';
import { PLACES, type Place } from '../../ui/art-names.ts';

const SHAPES: readonly Shape[] = ['heart', 'diamond', 'ring', 'pyramid', 'islands', 'cross', 'hourglass'];
const MOVING = DRIFTS.filter((drift) => drift !== 'none');

/** No board outgrows the 12×7, so no tile is smaller than its. */
const SHORT_SIDE = 7;

interface Layout extends Pick<Board, 'columns' | 'rows'> {
  shape: Shape;
  stones: StoneAmount;
  drift: Drift;
}

type Terms = readonly [longSide: number, stones: StoneAmount];

const RAMP: readonly Terms[] = [
  [8, 'none'],
  [8, 'none'],
  [10, 'few'],
  [8, 'none'],
  [10, 'none'],
  [8, 'few'],
  [10, 'few'],
  [10, 'none'],
];

/** Five shares no factor with the counts of shapes and drifts, so each of them meets all of these. */
const CYCLE: readonly Terms[] = [
  [12, 'few'],
  [10, 'many'],
  [12, 'none'],
  [12, 'many'],
  [10, 'few'],
];

/** A shape is drawn for the way that the screen is held, so that a heart does not lie on its side. */
export function varietyLayout(number: number, wide: boolean, big = false): Layout {
  const index = number - 1;
  const [longSide, stones] = RAMP[index] ?? inTurn(CYCLE, index - RAMP.length);
  const [long, short] = big ? [BIG_TILES.columns, BIG_TILES.rows] : [longSide, SHORT_SIDE];
  const [columns, rows] = wide ? [long, short] : [short, long];
  const turn = Math.floor(index / 2);
  return index % 2 === 0
    ? { columns, rows, stones, shape: inTurn(SHAPES, turn), drift: 'none' }
    : { columns, rows, stones, shape: 'full', drift: inTurn(MOVING, turn) };
}

/** It begins after the first place, which is the rectangle's. */
export function varietyPlace(number: number): Place {
  return inTurn(PLACES, number);
}

function inTurn<T>(list: readonly T[], index: number): T {
  return list[index % list.length];
}
