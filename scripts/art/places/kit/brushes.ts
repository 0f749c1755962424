import { type Area, strew } from '../../scenes/stage.ts';
import { faint, line, oval, shape } from '../../svg.ts';
import { define } from './definitions.ts';

/** A shape that what is under it shows through. */
export function veil(d: string, fill: string, opacity: number): string {
  return faint(opacity, shape(d, fill));
}

export function shadow(x: number, y: number, rx: number, ry = rx / 6): string {
  return faint(0.16, oval(x, y, rx, ry, '#17303c'));
}

/**
 * Light that fades to nothing at its rim. The colour is `#rrggbb` or `#rrggbbaa`;
 * a `squash` below 1 lays it on the ground.
 */
export function halo(x: number, y: number, radius: number, colour: string, squash = 1): string {
  const stops = `<stop stop-color="${colour}"/><stop offset="1" stop-color="${colour.slice(0, 7)}00"/>`;
  return oval(x, y, radius, Math.round(radius * squash), `url(#${define('radialGradient', stops)})`);
}

/** A line broken into dashes with square ends: planks, tiles, railings or a row of windows. */
export function dashes(d: string, colour: string, width: number, dash: number, gap: number): string {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dash} ${gap}"/>`;
}

/** A line of round dots: bulbs, beads or the scalloped edge of something soft. */
export function beads(d: string, colour: string, size: number, spacing: number): string {
  return line(d, colour, size).replace('/>', ` stroke-dasharray="0 ${spacing}"/>`);
}

/** Many round dots for the price of one path. */
export function specks(count: number, area: Area, colour: string, size: number): string {
  return line(
    strew(count, area, (x, y) => `M${x} ${y}h.5`),
    colour,
    size,
  );
}
