import { line, shape } from '../svg.ts';

export type Point = readonly [x: number, y: number];

interface Manner {
  flip?: boolean;
  tilt?: number;
  /** For the parts of the motif that are painted `INK`. A motif stamped inside another inherits it. */
  ink?: string;
}

interface Motif {
  (x: number, y: number, scale?: number, manner?: Manner): string;
  definition: string;
}

export const INK = 'currentColor';

/** A drawing that is stored once, by `define`, and then stamped as often as is wanted. */
export function motif(id: string, ...parts: string[]): Motif {
  const stamp = (x: number, y: number, scale = 1, { flip, tilt = 0, ink }: Manner = {}): string => {
    const size = Number(scale.toFixed(2));
    const place = `translate(${Math.round(x)} ${Math.round(y)}) rotate(${Math.round(tilt)})`;
    const colour = ink ? ` color="${ink}"` : '';
    return `<use href="#${id}" transform="${place} scale(${flip ? -size : size} ${size})"${colour}/>`;
  };
  // Without a transform, the minifier drops the parts above or left of the origin as being off the canvas.
  return Object.assign(stamp, { definition: `<g id="${id}" transform="scale(1)">${parts.join('')}</g>` });
}

export function define(...motifs: Motif[]): string {
  return `<defs>${motifs.map(({ definition }) => definition).join('')}</defs>`;
}

/** Light that fades to nothing at its rim. The colour is `#rrggbbaa`; a `squash` below 1 lays it on the ground. */
export function halo(x: number, y: number, radius: number, colour: string, squash = 1): string {
  const id = `halo-${colour.slice(1)}`;
  const stops = `<stop stop-color="${colour}"/><stop offset="1" stop-color="${colour.slice(0, 7)}00"/>`;
  return `<radialGradient id="${id}">${stops}</radialGradient><ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${Math.round(radius * squash)}" fill="url(#${id})"/>`;
}

/** A part and its reflection in the upright line through the origin. */
export function mirrored(...parts: string[]): string {
  const half = parts.join('');
  return `${half}<g transform="scale(-1 1)">${half}</g>`;
}

/** A line broken into dashes with square ends: planks, tiles, railings or a row of windows. */
export function dashes(d: string, colour: string, width: number, dash: number, gap: number): string {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dash} ${gap}"/>`;
}

/** A line of round dots: bulbs, beads or the scalloped edge of something soft. */
export function beads(d: string, colour: string, size: number, spacing: number): string {
  return line(d, colour, size).replace('/>', ` stroke-dasharray="0 ${spacing}"/>`);
}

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
