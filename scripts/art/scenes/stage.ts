import { NOTO_SIZE, notoBody } from '../noto.ts';
import { faint, group, oval, repeat, svg } from '../svg.ts';

/** A scene's side. A 5×5 cuts it every 200, and takes out the piece beyond 800, 800. */
const SIDE = 1000;
/** Beyond the right and the bottom edge of any drawing. */
const FAR = 1600;

interface Pose {
  /** Noto's animals face left. */
  flip?: boolean;
  tilt?: number;
}

export function scene(...layers: string[]): string {
  return compose(SIDE, SIDE, layers);
}

/** A whole drawing, back to front. Each figure is defined once, however often it appears. */
export function compose(width: number, height: number, layers: string[]): string {
  const body = layers.join('');
  const names = new Set(Array.from(body.matchAll(/href="#noto-([^"]+)"/g), ([, name]) => name));
  const figures = [...names].map((name) => `<g id="noto-${name}">${notoBody(name)}</g>`);
  return svg(width, height, `<defs>${figures.join('')}</defs>${body}`);
}

/** A Noto picture centred on x, y. */
export function figure(
  name: string,
  x: number,
  y: number,
  size: number,
  { flip, tilt = 0 }: Pose = {},
): string {
  const scale = size / NOTO_SIZE;
  const place = `translate(${x} ${y}) rotate(${tilt}) scale(${flip ? -scale : scale} ${scale})`;
  return `<use href="#noto-${name}" transform="${place} translate(${-NOTO_SIZE / 2} ${-NOTO_SIZE / 2})"/>`;
}

/** A Noto picture with its feet, and its shadow, on x, y. */
export function standing(name: string, x: number, y: number, size: number, pose: Pose = {}): string {
  return (
    faint(0.14, oval(x, y - size * 0.02, size * 0.38, size * 0.06, '#102030')) +
    figure(name, x, y - size * 0.47, size, pose)
  );
}

/** Fills a shape with colours that blend evenly from the height `top` down to `bottom`. */
export function wash(d: string, top: number, bottom: number, ...colours: string[]): string {
  const id = `wash${top}-${bottom}${colours.join('').replaceAll('#', '-')}`;
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y1="${top}" y2="${bottom}" gradientUnits="userSpaceOnUse">${stops.join('')}</linearGradient><path d="${d}" fill="url(#${id})"/>`;
}

export function sky(horizon: number, ...colours: string[]): string {
  return wash(`M0 0H${FAR}V${FAR}H0z`, 0, horizon, ...colours);
}

/** Closes a line that crosses the scene from left to right into the shape of all that lies below it. */
export function below(skyline: string): string {
  return `${skyline}V${FAR}H0z`;
}

/** Draws parts that were laid out around the origin at x, y. */
export function at(x: number, y: number, scale: number, ...parts: string[]): string {
  return group(`translate(${x} ${y}) scale(${scale})`, ...parts);
}

export type Area = readonly [left: number, top: number, width: number, height: number];

/** Strews things over an area by the R2 sequence, which neither clumps nor changes between builds. */
export function strew(
  count: number,
  [left, top, width, height]: Area,
  draw: (x: number, y: number, index: number) => string,
): string {
  return repeat(count, (index) => {
    const across = (0.5 + index * 0.754878 + 0.04 * Math.sin(index * index)) % 1;
    const down = (0.5 + index * 0.56984) % 1;
    return draw(Math.round(left + width * across), Math.round(top + height * down), index);
  });
}
