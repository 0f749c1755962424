import { type Area, strew } from '../../scenes/stage.ts';
import { disc, faint, line, repeat, rosette, shape } from '../../svg.ts';
import { veil } from './brushes.ts';
import { each } from './layout.ts';
import { BASE, INK, motif } from './motif.ts';

/** An uneven oval with a scalloped edge. */
function scallops(x: number, y: number, rx: number, ry: number, lobes: number): string {
  const point = (index: number, reach: number): string => {
    const angle = (2 * Math.PI * (index + 0.22 * Math.sin((index % lobes) * 2.4))) / lobes;
    return `${Math.round(x + rx * reach * Math.cos(angle))} ${Math.round(y + ry * reach * Math.sin(angle))}`;
  };
  const bulge = 1 + 2.5 / lobes;
  return `M${point(0, 1)}${repeat(lobes, (lobe) => `C${point(lobe + 0.1, bulge)} ${point(lobe + 0.9, bulge)} ${point(lobe + 1, 1)}`)}z`;
}

/** A mass of leaves 200 wide, lit from the upper right. */
export const crown = motif(
  shape(scallops(0, 0, 88, 66, 13), BASE),
  shape(scallops(10, -15, 72, 49, 11), INK),
  veil(scallops(26, -34, 38, 22, 7), '#fffbd0', 0.18),
);

/** A crown for the foreground, where single leaves show. */
export const bough = motif(
  crown(0, 0),
  strew(9, [-58, -28, 120, 56], (x, y) => shape(`M${x} ${y}q-1 9 8 11q1-9-8-11`, BASE)),
  strew(8, [-62, 30, 116, 26], (x, y) => shape(`M${x} ${y}q-9 2-8 11q9-2 8-11`, INK)),
  faint(
    0.5,
    strew(7, [-34, -58, 104, 48], (x, y) => shape(`M${x} ${y}q9 0 10-9q-9 0-10 9`, '#fffbd0')),
  ),
);

export const tree = motif(shape('M-9 0l4-70h10L9 0z', '#7d5a43'), crown(0, -84, 0.7), crown(2, -122, 0.48));

/** A bush that sits on the ground at x, y. */
export const shrub = motif(crown(-44, -18, 0.3), crown(46, -16, 0.27), crown(0, -32, 0.46));

/** A bush, or part of a tree's crown. */
export const thicket = motif(
  shape(
    'M-80 20c-30-10-20-50 8-46c-4-34 40-46 54-22c16-28 64-16 62 16c36-8 56 40 26 52q-20 22-46 8q-26 18-50 0q-30 14-54-8',
    INK,
  ),
  line('M-58-28q8-16 26-10M-4-44q18-12 32 4M-26-4q14-14 30-2M42-12q14-4 20 8', '#f4ffb028', 6),
);

/** The outline of a row of treetops, whose feet follow `ground`, for `below` to close. */
export function treetops(width: number, size: number, ground: (x: number) => number): string {
  let d = `M0 ${Math.round(ground(0))}`;
  for (let x = 0, index = 0; x < width; index++) {
    const step = Math.round(size * (1 + 0.45 * Math.sin(index * 2.3)));
    const rise = Math.round(ground(x + step)) - Math.round(ground(x));
    d += `q${Math.round(step / 2)} ${Math.round(rise / 2 - step * 0.6)} ${step} ${rise}`;
    x += step;
  }
  return d;
}

export const leaf = motif(shape('M0 0Q-30-50 0-100Q30-50 0 0', BASE), shape('M0 0V-100Q30-50 0 0', INK));

export const leaves = motif(
  each([-62, 58, -32, 28, 0], (tilt) => leaf(0, 0, 1 - Math.abs(tilt) / 260, { tilt })),
);

export const bloom = motif(rosette(5, disc(0, -8, 6, INK)), disc(0, 0, 4.5, '#ffc531'));

export const reeds = motif(
  shape('M-6 0Q-10-50-40-80Q-6-60 0-16Q6-70 36-96Q14-50 8 0z', '#2f8f55'),
  line('M-2 0Q-4-60-14-118M3 0Q8-50 12-134', '#56a84e', 3.5),
  line('M-8-82l-4-24M10-96l1-26', '#8a5432', 10),
);

export function grass(count: number, area: Area, colour: string): string {
  return line(
    strew(count, area, (x, y) => `M${x} ${y}l-4-8m9 8v-13m5 13l4-9`),
    colour,
    2.5,
  );
}
