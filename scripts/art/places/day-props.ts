import { at, figure, strew } from '../scenes/stage.ts';
import { disc, faint, group, line, oval, repeat, rosette, shape } from '../svg.ts';

type Area = Parameters<typeof strew>[1];
/** A shaded colour and a lit one. */
export type Tones = readonly [shade: string, light: string];
type Motif = (x: number, y: number, scale?: number, paint?: string | Tones, tilt?: number) => string;

const MOTIFS = new Map<string, string>();

/**
 * A part that is stored once however often it is drawn. Its unpainted shapes take the first of the tones it is
 * drawn in, and its `currentColor` the second.
 */
export function motif(id: string, ...parts: string[]): Motif {
  // Without a transform, the minifier drops what lies above or left of the origin as off the canvas.
  MOTIFS.set(id, `<g id="${id}" transform="scale(1)">${parts.join('')}</g>`);
  return (x, y, scale = 1, paint = '', tilt = 0) => {
    const [fill, colour] = typeof paint === 'string' ? [paint] : paint;
    const tones = `${fill ? ` fill="${fill}"` : ''}${colour ? ` color="${colour}"` : ''}`;
    // A negative scale mirrors.
    return `<use href="#${id}"${tones} transform="translate(${x} ${y}) rotate(${tilt}) scale(${scale} ${Math.abs(scale)})"/>`;
  };
}

/** Layers, preceded by the motifs that they use. */
export function withMotifs(...layers: string[]): string {
  const body = layers.join('');
  const used = new Set<string>();
  const collect = (markup: string): void => {
    for (const [, id] of markup.matchAll(/href="#([^"]+)"/g)) {
      const definition = MOTIFS.get(id);
      if (!definition || used.has(definition)) continue;
      used.add(definition);
      collect(definition);
    }
  };
  collect(body);
  return `<defs>${[...used].join('')}</defs>${body}`;
}

export function unpainted(d: string): string {
  return `<path d="${d}"/>`;
}

export function veil(d: string, fill: string, opacity: number): string {
  return faint(opacity, shape(d, fill));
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

/** Many round dots for the price of one path. */
export function specks(count: number, area: Area, colour: string, size: number): string {
  return line(
    strew(count, area, (x, y) => `M${x} ${y}h.5`),
    colour,
    size,
  );
}

export function glints(count: number, area: Area, colour: string, length: number, width = 3): string {
  const dashes = strew(count, area, (x, y, index) => `M${x} ${y}h${(length * (2 + (index % 3))) / 4}`);
  return line(dashes, colour, width);
}

export function grass(count: number, area: Area, colour: string): string {
  return line(
    strew(count, area, (x, y) => `M${x} ${y}l-4-8m9 8v-13m5 13l4-9`),
    colour,
    2.5,
  );
}

export function halo(x: number, y: number, radius: number, colour: string): string {
  const id = `halo${x}-${y}`;
  return `<radialGradient id="${id}" cx="${x}" cy="${y}" r="${radius}" gradientUnits="userSpaceOnUse"><stop stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>${disc(x, y, radius, `url(#${id})`)}`;
}

export function within(id: string, outline: string, ...parts: string[]): string {
  return `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${parts.join('')}</g>`;
}

export function shadow(x: number, y: number, rx: number, ry = rx / 6): string {
  return faint(0.16, oval(x, y, rx, ry, '#17303c'));
}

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
  'crown',
  unpainted(scallops(0, 0, 88, 66, 13)),
  shape(scallops(10, -15, 72, 49, 11), 'currentColor'),
  veil(scallops(26, -34, 38, 22, 7), '#fffbd0', 0.18),
);

/** A crown for the foreground, where single leaves show. */
export const bough = motif(
  'bough',
  crown(0, 0),
  strew(9, [-58, -28, 120, 56], (x, y) => unpainted(`M${x} ${y}q-1 9 8 11q1-9-8-11`)),
  strew(8, [-62, 30, 116, 26], (x, y) => shape(`M${x} ${y}q-9 2-8 11q9-2 8-11`, 'currentColor')),
  faint(
    0.5,
    strew(7, [-34, -58, 104, 48], (x, y) => shape(`M${x} ${y}q9 0 10-9q-9 0-10 9`, '#fffbd0')),
  ),
);

export const tree = motif(
  'tree',
  shape('M-9 0l4-70h10L9 0z', '#7d5a43'),
  crown(0, -84, 0.7),
  crown(2, -122, 0.48),
);

export const cumulus = motif(
  'cumulus',
  unpainted('M-108 26c-30 0-28-36 2-36q2-34 42-30q12-44 58-36q34 6 40 42q40-14 54 20c38-6 46 40 12 40z'),
  shape(
    'M-124 4q2-14 18-14q2-34 42-30q12-44 58-36q34 6 40 42q40-14 54 20q26-4 32 16q-30 18-60 4q-34 20-68 2q-34 16-62-2q-28 12-54-2',
    'currentColor',
  ),
);

export const bloom = motif('bloom', rosette(5, '<circle cy="-8" r="6"/>'), disc(0, 0, 4.5, '#ffc531'));

export const leaf = motif(
  'leaf',
  unpainted('M0 0Q-30-50 0-100Q30-50 0 0'),
  shape('M0 0V-100Q30-50 0 0', 'currentColor'),
);

export const leaves = motif(
  'leaves',
  each([-62, 58, -32, 28, 0], (tilt) => leaf(0, 0, 1 - Math.abs(tilt) / 260, '', tilt)),
);

export const farBird = motif('far-bird', unpainted('M0 4Q-10-10-24-4Q-10-16 0-3Q10-18 24-8Q10-11 0 4'));

export const swallow = motif(
  'swallow',
  shape('M-14-4Q-8-44 40-56Q14-30 12-4zM-8 6Q4 34 38 40Q18 22 14 2zM10-6l56-4L34 2l28 16L8 8z', '#2b4382'),
  shape('M-36-2q4-14 20-10L26-2Q-16 22-36-2', '#35539c'),
  shape('M-26 3L22 1Q-8 18-26 3', '#fff'),
  shape('M-44-3l10-3q10 2 10 11q-8-1-12-5z', '#f0764a'),
  disc(-27, -6, 1.8, '#fff'),
);

/** The friends who make the Journey. Noto has only their heads; `lift` puts each chin on the collar. */
const FRIENDS = {
  rabbit: {
    face: 'rabbit-face',
    size: 112,
    lift: 120,
    fur: '#e3e3e3',
    shirt: '#ff7fa6',
    tail: disc(36, -20, 12, '#fff'),
  },
  panda: { face: 'panda', size: 92, lift: 108, fur: '#414141', shirt: '#f0503f', tail: '' },
  bear: { face: 'bear', size: 92, lift: 108, fur: '#855c52', shirt: '#ffc93c', tail: '' },
  fox: {
    face: 'fox',
    size: 92,
    lift: 106,
    fur: '#fb6b1a',
    shirt: '#2f8fd8',
    tail:
      shape('M20-10q66 6 58-74q-44 10-58 74', '#fb6b1a') +
      shape('M78-84q-18 4-29 17l12 2l3 11l14 2q2-14 0-32', '#fff'),
  },
} as const;

const ARMS = {
  rest: 'M-26-58q-16 16-6 28M26-58q16 16 6 28',
  wave: 'M-26-58q-22-4-30-28M26-58q16 16 6 28',
  cheer: 'M-26-58q-22-4-28-26M26-58q22-4 28-26',
  reach: 'M-26-58q-14 12-32 8M26-58q16 16 6 28',
} as const;

interface Bearing {
  arms?: keyof typeof ARMS;
  seated?: boolean;
}

/** One of the friends, about 160 tall, on x, y. A negative scale mirrors. */
export function friend(
  name: keyof typeof FRIENDS,
  x: number,
  y: number,
  scale: number,
  { arms = 'rest', seated }: Bearing = {},
): string {
  const { face, size, lift, fur, shirt, tail } = FRIENDS[name];
  const sole = (side: number): string =>
    group(
      `translate(${side * 25} -8) rotate(${side * 24})`,
      oval(0, 0, 13, 16, fur),
      oval(0, 3, 7, 8, '#ffd3c4'),
    );
  return group(
    `translate(${x} ${y}) scale(${scale} ${Math.abs(scale)}) translate(0 ${seated ? 0 : -18})`,
    tail,
    seated ? '' : line('M-14-14v24h-6M14-14v24h6', fur, 18),
    line(ARMS[arms], fur, 16),
    shape('M-22-76Q-38-50-35-10Q0 4 35-10Q38-50 22-76z', shirt),
    faint(0.55, line('M-31-44Q0-34 31-44M-33-27Q0-16 33-27', '#fff', 5)),
    seated ? sole(-1) + sole(1) : '',
    figure(face, 0, -lift, size, { tilt: -5 }),
  );
}

export const reeds = motif(
  'reeds',
  shape('M-6 0Q-10-50-40-80Q-6-60 0-16Q6-70 36-96Q14-50 8 0z', '#2f8f55'),
  line('M-2 0Q-4-60-14-118M3 0Q8-50 12-134', '#56a84e', 3.5),
  line('M-8-82l-4-24M10-96l1-26', '#8a5432', 10),
);

export const pebble = motif(
  'pebble',
  unpainted('M-44 0l8-24l22-14l30 2l20 14L44 0Q0 7-44 0'),
  shape('M-14-38l30 2l20 14l4 12l-30-6l-16-10l-24 0z', 'currentColor'),
);

/** A bush that sits on the ground at x, y. */
export const shrub = motif('shrub', crown(-44, -18, 0.3), crown(46, -16, 0.27), crown(0, -32, 0.46));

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

export function wake(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    faint(0.7, line('M-46-6q-22 10 8 15q40 6 78-1q22-6 4-13M-30 20q30 4 56-1', '#fff', 3)),
  );
}
