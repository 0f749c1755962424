import { optimize } from 'svgo';
import { snap } from './snap.ts';

/** Shrinks a drawing, keeping its paths true to one part in `fineness` of a unit. */
export function minify(source: string, fineness: number, side?: number): string {
  const snapped = optimize(source, { plugins: ['removeOffCanvasPaths', snap(fineness)] }).data;
  const minified = optimize(snapped, {
    multipass: true,
    plugins: [
      {
        name: 'preset-default',
        params: {
          overrides: {
            cleanupNumericValues: { floatPrecision: 2 },
            convertPathData: {
              floatPrecision: 0,
              // No guessed arcs: at this precision the guess may be units off.
              makeArcs: { threshold: 0, tolerance: 0 },
              applyTransforms: false,
              smartArcRounding: false,
            },
            mergePaths: { floatPrecision: 0 },
            convertShapeToPath: { floatPrecision: 1 },
            convertTransform: { floatPrecision: 1, transformPrecision: 4 },
          },
        },
      },
      { name: 'removeAttrs', params: { attrs: 'stroke-miterlimit' } },
    ],
  }).data;
  // A picture is a document of its own, which a forced dark mode recolours whatever the page says.
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(source)?.map(Number) ?? [];
  const size = side ? `width="${side}" height="${(side * height) / width}" ` : '';
  return minified.replace('<svg ', `<svg ${size}style="color-scheme:only light" `);
}
