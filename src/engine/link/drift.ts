import { type Board, STONE } from './board.ts';

/** The sign of the pull, along one axis, on a tile at a place. */
type Pull = (place: { left: boolean; top: boolean }) => number;

const forward: Pull = () => 1;
const back: Pull = () => -1;
const splitX: Pull = ({ left }) => (left ? -1 : 1);
const splitY: Pull = ({ top }) => (top ? -1 : 1);
const joinX: Pull = ({ left }) => (left ? 1 : -1);
const joinY: Pull = ({ top }) => (top ? 1 : -1);

/** A drift with both pulls packs along x first. */
const PULLS = {
  none: {},
  down: { y: forward },
  up: { y: back },
  left: { x: back },
  right: { x: forward },
  'split-x': { x: splitX },
  'split-y': { y: splitY },
  'join-x': { x: joinX },
  'join-y': { y: joinY },
  'shear-x': { x: splitY },
  'shear-y': { y: joinX },
  outward: { x: splitX, y: splitY },
  inward: { x: joinX, y: joinY },
} satisfies Record<string, { x?: Pull; y?: Pull }>;

export type Drift = keyof typeof PULLS;
export const DRIFTS = Object.keys(PULLS) as readonly Drift[];

/** The signs of the direction in which a drift pulls a tile at `x`, `y`. */
export function driftSteps(
  drift: Drift,
  columns: number,
  rows: number,
  x: number,
  y: number,
): { dx: number; dy: number } {
  const pulls: { x?: Pull; y?: Pull } = PULLS[drift];
  const place = { left: x < columns >> 1, top: y < rows >> 1 };
  return { dx: pulls.x?.(place) ?? 0, dy: pulls.y?.(place) ?? 0 };
}

/**
 * The runs of cells within which tiles slide, in the order that they are packed.
 * Each starts at the end that its tiles move to, and stops at a stone or where the pull changes.
 */
export function lanesOf({ columns, rows, cells }: Board, drift: Drift): number[][] {
  const lanes: number[][] = [];
  for (const across of [true, false]) {
    for (let line = 0; line < (across ? rows : columns); line++) {
      let lastPull = 0;
      for (let step = 0; step < (across ? columns : rows); step++) {
        const [x, y] = across ? [step, line] : [line, step];
        const cell = y * columns + x;
        const pull = cells[cell] === STONE ? 0 : driftSteps(drift, columns, rows, x, y)[across ? 'dx' : 'dy'];
        if (pull !== 0 && pull !== lastPull) lanes.push([]);
        if (pull < 0) lanes[lanes.length - 1].push(cell);
        if (pull > 0) lanes[lanes.length - 1].unshift(cell);
        lastPull = pull;
      }
    }
  }
  return lanes;
}
