import { shape } from '../../svg.ts';

export type Point = readonly [x: number, y: number];

interface Step {
  x: number;
  y: number;
  /** In degrees, clockwise from the right. */
  heading: number;
  /** From 0 at the start to 1 at the end. */
  share: number;
}

/** Steps along the smooth (Catmull–Rom) curve through some points. */
export function walk(points: readonly Point[], count: number): Step[] {
  const last = points.length - 1;
  return Array.from({ length: count }, (_, index) => {
    const share = index / (count - 1);
    const span = Math.min(Math.floor(share * last), last - 1);
    const t = share * last - span;
    const [[x, dx], [y, dy]] = [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((by) => points[Math.max(0, Math.min(last, span + by))][axis]);
      const [linear, square, cubic] = [c - a, 2 * a - 5 * b + 4 * c - d, 3 * (b - c) + d - a];
      return [b + (t * (linear + t * (square + t * cubic))) / 2, linear + t * (2 * square + 3 * t * cubic)];
    });
    return { x, y, heading: (Math.atan2(dy, dx) * 180) / Math.PI, share };
  });
}

/** The point some way to the right of a step. */
export function beside({ x, y, heading }: Step, distance: number): Point {
  const angle = (heading * Math.PI) / 180;
  return [Math.round(x - Math.sin(angle) * distance), Math.round(y + Math.cos(angle) * distance)];
}

/** A band along a walk, between two edges given as fractions of a `girth` that may swell and taper. */
export function ribbon(
  steps: Step[],
  girth: (share: number) => number,
  colour: string,
  [left, right] = [-1, 1],
): string {
  const edge = (side: number): Point[] => steps.map((step) => beside(step, side * girth(step.share)));
  return shape(`M${[...edge(left), ...edge(right).reverse()].join(' ')}z`, colour);
}
