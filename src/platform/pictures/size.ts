import type { Size } from '../../lib/geometry.ts';
import { MOST_MEGAPIXELS, PictureError } from './problem.ts';

const LONG_SIDE = 2048;
const PANORAMA_SHORT_SIDE = 1024;
/** An iOS canvas any larger draws nothing. */
const PANORAMA_LONG_SIDE = 4096;

export function checkPixels({ width, height }: Size): void {
  const megapixels = Math.ceil((width * height) / 1e6);
  if (megapixels > MOST_MEGAPIXELS) {
    throw new PictureError({ kind: 'too-many-pixels', megapixels, limit: MOST_MEGAPIXELS });
  }
}

/** The size to keep a picture at, never larger than it came. A panorama stays longer, to be worth cropping. */
export function keptSize(size: Size): Size {
  const long = Math.max(size.width, size.height);
  const short = Math.min(size.width, size.height);
  const asPanorama = Math.min(PANORAMA_LONG_SIDE, (long * PANORAMA_SHORT_SIDE) / short);
  return withLongSide(size, Math.min(long, Math.max(LONG_SIDE, asPanorama)));
}

/** The same shape in whole pixels, at least one each way. */
export function withLongSide({ width, height }: Size, longSide: number): Size {
  const scale = longSide / Math.max(width, height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The last four of EXIF's eight orientations swap width and height. */
export function turnedSize({ width, height }: Size, orientation = 1): Size {
  return orientation >= 5 ? { width: height, height: width } : { width, height };
}
