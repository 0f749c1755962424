import type { Size } from '../../lib/geometry.ts';
import { textAt } from './bytes.ts';

const MARK = 0xff;
const START_OF_SCAN = 0xda;
const EXIF_SEGMENT = 0xe1;
const FRAME_SEGMENTS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const ORIENTATION_TAG = 0x0112;

/** Walks the segments, which steps over the thumbnail: that has a size of its own. */
export function measureJpeg(file: DataView): Size | undefined {
  let size: Size | undefined;
  let turned = false;
  let at = 2;
  while (at + 9 <= file.byteLength) {
    const segment = file.getUint8(at + 1);
    if (file.getUint8(at) !== MARK || segment === MARK || segment === 0) {
      // Decoders forgive padding between segments.
      at++;
      continue;
    }
    if (segment === START_OF_SCAN) break;
    if (FRAME_SEGMENTS.includes(segment))
      size = { height: file.getUint16(at + 5), width: file.getUint16(at + 7) };
    if (segment === EXIF_SEGMENT && textAt(file, at + 4, 5) === 'Exif\0') turned ||= isTurned(file, at + 10);
    at += 2 + file.getUint16(at + 2);
  }
  return size && turned ? { width: size.height, height: size.width } : size;
}

/** Whether the EXIF orientation is one of the four that swap width and height. */
function isTurned(file: DataView, exif: number): boolean {
  try {
    const little = textAt(file, exif, 2) === 'II';
    const directory = exif + file.getUint32(exif + 4, little);
    for (let entry = 0; entry < file.getUint16(directory, little); entry++) {
      const at = directory + 2 + entry * 12;
      if (file.getUint16(at, little) === ORIENTATION_TAG) return file.getUint16(at + 8, little) >= 5;
    }
  } catch {
    // Broken EXIF does not spoil the picture.
  }
  return false;
}
