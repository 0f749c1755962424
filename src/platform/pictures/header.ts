import type { Size } from '../../lib/geometry.ts';
import { textAt } from './bytes.ts';
import { measureBmp, measureGif, measureHeif, measurePng, measureWebp } from './formats.ts';
import { measureJpeg } from './jpeg.ts';

export type Format = 'JPEG' | 'PNG' | 'GIF' | 'BMP' | 'WebP' | 'HEIC' | 'AVIF' | 'TIFF' | 'JPEG XL';

export interface Header {
  readonly format: Format;
  /** As shown, after any quarter turn that the file asks for. */
  readonly size?: Size;
}

const OPENING_BYTES = 64;

/** How each format opens, and how to measure it. */
const FORMATS: [Format, RegExp, ((file: DataView) => Size | undefined)?][] = [
  ['JPEG', /^\xff\xd8\xff/, measureJpeg],
  ['PNG', /^\x89PNG/, measurePng],
  ['GIF', /^GIF8[79]a/, measureGif],
  ['BMP', /^BM.{13}\0{3}/s, measureBmp],
  ['WebP', /^RIFF.{4}WEBP/s, measureWebp],
  ['AVIF', /^.{4}ftyp(.{4}){0,6}avi[fs]/s, measureHeif],
  ['HEIC', /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s, measureHeif],
  ['TIFF', /^(II\*\0|MM\0\*)/],
  ['JPEG XL', /^(\xff\n|.{4}JXL )/s],
];

/** The size guards memory and the format names the cause of a refusal: neither says that a file is a picture. */
export function readHeader(file: DataView): Header | undefined {
  const opening = textAt(file, 0, OPENING_BYTES);
  const match = FORMATS.find(([, pattern]) => pattern.test(opening));
  if (!match) return undefined;
  const [format, , measure] = match;
  try {
    return { format, size: measure?.(file) };
  } catch (error) {
    // A DataView throws this for a read past its end.
    if (error instanceof RangeError) return { format };
    throw error;
  }
}
