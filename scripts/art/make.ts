import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { VERSION } from 'svgo';
import { openCache } from './cache.ts';
import type { Recipe } from './catalogue.ts';
import { minify } from './minify.ts';

const minifierSource = ['minify.ts', 'snap.ts'].map((file) =>
  readFileSync(new URL(file, import.meta.url), 'utf8'),
);
const cached = openCache(
  fileURLToPath(new URL('../../node_modules/.cache/lianlian-art', import.meta.url)),
  [VERSION, ...minifierSource].join('\n'),
);

export function render(source: string, pixels: number): ReturnType<Resvg['render']> {
  return new Resvg(source, {
    fitTo: { mode: 'width', value: pixels },
    font: { loadSystemFonts: false },
  }).render();
}

/** The bytes of one file. Drawing is quick; minifying and rendering are not, so they are cached. */
export function make({ draw, ...output }: Recipe): Buffer {
  const source = draw();
  return cached([source, JSON.stringify(output)], () => {
    if ('pixels' in output) return render(source, output.pixels).asPng();
    const minified = minify(source, output.fineness, output.side);
    return output.deflated ? deflateRawSync(minified, { level: 9 }) : minified;
  });
}
