import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import svgpath from 'svgpath';

const FONT = '@fontsource-variable/noto-serif-sc';
const WEIGHT = 900;
/** The middle of an ideograph's square, in ems above the baseline. */
const MIDDLE = 0.38;

const require = createRequire(import.meta.url);
const fonts = new Map<string, Font>();

/** The font comes in a hundred slices, each with a list of ranges such as `U+4e00-4e03,U+4e07`. */
function sliceOf(character: string, code: number): string {
  const slices: Record<string, string> = require(`${FONT}/unicode.json`);
  for (const [name, ranges] of Object.entries(slices)) {
    for (const range of ranges.split(',')) {
      const [first, last = first] = range
        .replace('U+', '')
        .split('-')
        .map((hex) => Number.parseInt(hex, 16));
      if (first <= code && code <= last) return name.replace(/[[\]]/g, '');
    }
  }
  throw new Error(`${FONT} has no glyph for "${character}"`);
}

function open(slice: string): Font {
  let font = fonts.get(slice);
  if (!font) {
    const file = readFileSync(require.resolve(`${FONT}/files/noto-serif-sc-${slice}-wght-normal.woff2`));
    font = (create(file) as Font).getVariation({ wght: WEIGHT });
    fonts.set(slice, font);
  }
  return font;
}

/** A Chinese character as path data, its square centred on x, y, so that no device needs the font. */
export function glyph(character: string, x: number, y: number, width: number, height = width): string {
  const code = character.codePointAt(0) ?? 0;
  const font = open(sliceOf(character, code));
  return svgpath(font.glyphForCodePoint(code).path.toSVG())
    .scale(1 / font.unitsPerEm)
    .translate(-0.5, -MIDDLE)
    .scale(width, -height)
    .translate(x, y)
    .round(2)
    .toString();
}
