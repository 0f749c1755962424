import { group } from '../../svg.ts';
import { define, OWN_ORIGIN } from './definitions.ts';

/** Parts drawn back to front. */
export function layers(...parts: string[]): string {
  return parts.join('');
}

export function each<Item>(items: readonly Item[], draw: (item: Item, index: number) => string): string {
  return items.map(draw).join('');
}

/** Reads "x y scale, x y scale", which keeps a list of positions on one line. */
export function spots(
  list: string,
  draw: (x: number, y: number, scale: number, index: number) => string,
): string {
  return each(list.split(','), (spot, index) => {
    const [x, y, scale = 1] = spot.trim().split(' ').map(Number);
    return draw(x, y, scale, index);
  });
}

/** A part and its reflection in the upright line through the origin. */
export function mirrored(...parts: string[]): string {
  const half = layers(...parts);
  return layers(half, group('scale(-1 1)', half));
}

/** Parts cut to an outline. */
export function within(outline: string, ...parts: string[]): string {
  const id = define('clipPath', `<path d="${outline}"/>`, OWN_ORIGIN);
  return `<g clip-path="url(#${id})">${layers(...parts)}</g>`;
}
