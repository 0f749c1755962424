import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { VERSION } from 'svgo';
import { openCache } from './cache.ts';
import { minify } from './minify.ts';
import { outline } from './outline.ts';

/**
 * How a file is made: an SVG is minified to a `fineness`, a PNG is rendered `pixels` wide. An SVG that may be
 * drawn on a canvas states a `side`, its width, because browsers disagree about the size of one that does not.
 * A face is `outlined`.
 */
export type Recipe = { draw: () => string } & (
  | { fineness: number; side?: number; deflated?: true; outlined?: true }
  | { pixels: number }
);

/** The text of a file of this folder, so that what it made is made again when it changes. */
export function sourceOf(file: string): string {
  return readFileSync(new URL(file, import.meta.url), 'utf8');
}

export const cached = openCache(
  fileURLToPath(new URL('../../node_modules/.cache/lianlian-art', import.meta.url)),
  [VERSION, sourceOf('minify.ts'), sourceOf('snap.ts')].join('\n'),
);

export function render(source: string, pixels: number): ReturnType<Resvg['render']> {
  return new Resvg(source, {
    fitTo: { mode: 'width', value: pixels },
    font: { loadSystemFonts: false },
  }).render();
}

/** The bytes of one file. Drawing is quick; minifying and rendering are not, so they are cached. */
export function make(recipe: Recipe): Buffer {
  if ('outlined' in recipe) {
    const { outlined, ...plain } = recipe;
    const drawing = `${make(plain)}`;
    return cached([drawing, sourceOf('outline.ts')], () => outline(drawing));
  }
  const { draw, ...output } = recipe;
  const source = draw();
  return cached([source, JSON.stringify(output)], () => {
    if ('pixels' in output) return render(source, output.pixels).asPng();
    const minified = minify(source, output.fineness, output.side);
    return output.deflated ? deflateRawSync(minified, { level: 9 }) : minified;
  });
}
