import { optimize } from 'svgo';
import { snap } from './snap.ts';

/** Shrinks a drawing, keeping its paths true to one part in `fineness` of a unit. */
export function minify(source: string, fineness: number): string {
  const snapped = optimize(source, { plugins: ['removeOffCanvasPaths', snap(fineness)] }).data;
  return optimize(snapped, {
    multipass: true,
    plugins: [
      {
        name: 'preset-default',
        params: {
          overrides: {
            cleanupNumericValues: { floatPrecision: 2 },
            convertPathData: {
              floatPrecision: 0,
              makeArcs: false,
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
}
