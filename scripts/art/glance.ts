// A rough model of what the eye takes from a tile that it is not looking straight at: a few patches of colour.
import { render } from './make.ts';
import { svg } from './svg.ts';

/** Red, green and blue, as amounts of light from 0 to 1. */
type Light = [number, number, number];

/** Light from the picture alone, and the share of the patch that it leaves to the ground. */
interface Patch {
  light: Light;
  bare: number;
}

/** A picture as it lies on a tile, whatever the ground. */
export interface Emblem {
  patches: Patch[];
  /** The colours of its parts, each of the same area. */
  colours: Light[];
}

/** A tile's patches in OKLab, with full sight and without the green cone. */
export type Glance = [Float32Array, Float32Array];

const PATCHES = 5;
const PATCH_PIXELS = 8;
const SIDE = PATCHES * PATCH_PIXELS;
/** A phone's tile is taller than it is wide, and its rim goes unnoticed. In hundredths of its width. */
const ROOM = { width: 90, height: 102 };
const NOTICED = { width: 82, height: 96 };
/** Colours nearer than this, in OKLab, run together. */
const MELTS_WITHIN = 0.22;

export function emblemOf(drawing: string): Emblem {
  const [x, y] = [(NOTICED.width - ROOM.width) / 2, (NOTICED.height - ROOM.height) / 2];
  const placed = drawing.replace(/^<svg[^>]*>/, (head) =>
    head
      .replace(/ (width|height)="[^"]*"/g, '')
      .replace('<svg', `<svg x="${x}" y="${y}" width="${ROOM.width}" height="${ROOM.height}"`),
  );
  const squeezed = `<g transform="scale(${SIDE / NOTICED.width} ${SIDE / NOTICED.height})">${placed}</g>`;
  const { pixels } = render(svg(SIDE, SIDE, squeezed), SIDE);
  const patches = Array.from({ length: PATCHES ** 2 }, (): Patch => ({ light: [0, 0, 0], bare: 1 }));
  const colours: Light[] = [];
  for (let at = 0; at < SIDE * SIDE; at++) {
    const alpha = pixels[at * 4 + 3];
    if (alpha === 0) continue;
    // The renderer's channels are multiplied by alpha.
    const colour = lightOf((channel) => pixels[at * 4 + channel] / alpha);
    const [column, row] = [at % SIDE, at / SIDE].map((along) => Math.floor(along / PATCH_PIXELS));
    const patch = patches[row * PATCHES + column];
    const share = alpha / 255 / PATCH_PIXELS ** 2;
    patch.light = [0, 1, 2].map((channel) => patch.light[channel] + colour[channel] * share) as Light;
    patch.bare -= share;
    if (alpha === 255 && at % 3 === 0) colours.push(colour);
  }
  return { patches, colours };
}

export function glanceAt({ patches }: Emblem, ground: string): Glance {
  const under = parse(ground);
  const seen = patches.map(({ light, bare }) => light.map((own, at) => own + bare * under[at]) as Light);
  return [new Float32Array(seen.flatMap(oklab)), new Float32Array(seen.map(withoutGreenCone).flatMap(oklab))];
}

/** The typical distance between like patches of two tiles, from 0 to about 100. */
export function apart(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) ** 2;
  return 100 * Math.sqrt(sum / PATCHES ** 2);
}

/** How much of a picture melts into a ground, from 0 to 1. */
export function melting({ colours }: Emblem, ground: string): number {
  const [lightness, a, b] = oklab(parse(ground));
  const nearness = colours.map(oklab).map((own) => {
    // A darker green on green is still green, so hue counts for more than lightness.
    const distance = Math.hypot(0.55 * (own[0] - lightness), own[1] - a, own[2] - b);
    return Math.max(0, 1 - distance / MELTS_WITHIN);
  });
  return nearness.reduce((sum, near) => sum + near, 0) / Math.max(1, colours.length);
}

function parse(hex: string): Light {
  return lightOf((channel) => Number.parseInt(hex.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255);
}

function lightOf(level: (channel: number) => number): Light {
  return [level(0) ** 2.2, level(1) ** 2.2, level(2) ** 2.2];
}

/** Red and green become one yellow. */
function withoutGreenCone([red, green, blue]: Light): Light {
  const yellow = 0.3 * red + 0.7 * green;
  return [yellow, yellow, blue];
}

/** Ottosson's colour space, in which equal distances look about equal. */
function oklab([red, green, blue]: Light): number[] {
  const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0515 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return [
    0.2105 * long + 0.7936 * medium - 0.0041 * short,
    1.978 * long - 2.4286 * medium + 0.4506 * short,
    0.0259 * long + 0.7828 * medium - 0.8087 * short,
  ];
}
