import { measureBmp, measureGif, measureHeif, measurePng, measureWebp } from './formats.ts';
import { measureJpeg } from './jpeg.ts';
import { type Measure, textAt } from './measure.ts';

export type Format = 'JPEG' | 'PNG' | 'GIF' | 'BMP' | 'WebP' | 'HEIC' | 'AVIF' | 'TIFF' | 'JPEG XL' | 'SVG';

export interface Header extends Measure {
  readonly format: Format;
}

const OPENING_BYTES = 4096;

/** How each format opens, and how to measure it. */
const FORMATS: [Format, RegExp, ((file: DataView) => Measure)?][] = [
  ['JPEG', /^\xff\xd8\xff/, measureJpeg],
  ['PNG', /^\x89PNG/, measurePng],
  ['GIF', /^GIF8[79]a/, measureGif],
  ['BMP', /^BM.{13}\0{3}/s, measureBmp],
  ['WebP', /^RIFF.{4}WEBP/s, measureWebp],
  ['AVIF', /^.{4}ftyp(.{4}){0,6}avi[fs]/s, measureHeif],
  ['HEIC', /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s, measureHeif],
  ['TIFF', /^(II\*\0|MM\0\*)/],
  ['JPEG XL', /^(\xff\n|.{4}JXL )/s],
  ['SVG', /^(\xef\xbb\xbf)?\s*(<(\?xml|!--|!DOCTYPE svg).*)?<svg[\s>]/s],
];

/** What a file's content says of itself, without decoding it. Undefined for a format not listed here. */
export function readHeader(file: DataView): Header | undefined {
  const opening = textAt(file, 0, OPENING_BYTES);
  const match = FORMATS.find(([, pattern]) => pattern.test(opening));
  if (!match) return undefined;
  const [format, , measure] = match;
  try {
    return { format, whole: true, ...measure?.(file) };
  } catch (error) {
    // A DataView throws this for a read past its end.
    if (error instanceof RangeError) return { format, whole: false };
    throw error;
  }
}
