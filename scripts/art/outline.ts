import { Resvg } from '@resvg/resvg-js';

const INK = '#33262b';
/** How far the line reaches beyond the picture, as a share of the drawing's width. */
const REACH = 0.021;
const PIXELS = 256;

/**
 * Gives a square drawing a thin dark outline, and trims its margins so that it can fill a tile. The line is the
 * drawing itself, stroked, under the drawing: that needs no filter, and hardly a byte.
 */
export function outline(drawing: string): string {
  const [, head, body] = /^(<svg[^>]*>)(.*)<\/svg>$/s.exec(drawing) ?? [];
  const side = Number(/viewBox="0 0 (\d+)/.exec(head)?.[1]);
  const reach = side * REACH;
  const [left, top, right, bottom] = boundsOf(drawing).map((share) => share * side);
  const [x, y] = [left, top].map((start) => Math.floor(start - reach));
  const [width, height] = [right - x, bottom - y].map((length) => Math.ceil(length + reach));
  const trimmed = head
    .replace(/ (width|height)="[^"]*"/g, '')
    .replace(/viewBox="[^"]*"/, `viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"`);
  const line = `<use href="#_" stroke="${INK}" stroke-width="${Math.round(2 * reach)}" stroke-linejoin="round"/>`;
  // Some drawings say that their parts have no stroke, which would go for the line too.
  return `${trimmed}${line}<g id="_">${body.replaceAll(' stroke-width="0"', '')}</g></svg>`;
}

/** The left, top, right and bottom of what is painted, as shares of the side. */
function boundsOf(drawing: string): number[] {
  const { pixels } = new Resvg(drawing, {
    fitTo: { mode: 'width', value: PIXELS },
    font: { loadSystemFonts: false },
  }).render();
  let [left, top, right, bottom] = [PIXELS, PIXELS, 0, 0];
  for (let at = 0; at < PIXELS * PIXELS; at++) {
    if (pixels[at * 4 + 3] < 32) continue;
    const [x, y] = [at % PIXELS, Math.floor(at / PIXELS)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return [left, top, right, bottom].map((edge) => edge / PIXELS);
}
