import type { Size } from '../../lib/geometry.ts';
import { textAt } from './bytes.ts';
import { turnedSize } from './size.ts';

const MARK = 0xff;
const START_OF_SCAN = 0xda;
const EXIF_SEGMENT = 0xe1;
const FRAME_SEGMENTS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const ORIENTATION_TAG = 0x0112;

/** Where a file says how it is to be turned. */
export interface OrientationTag {
  /** From 2 to 8, as EXIF numbers them. */
  readonly orientation: number;
  /** The offset of the one byte that holds it. */
  readonly at: number;
}

export function measureJpeg(file: DataView): Size | undefined {
  let size: Size | undefined;
  for (const at of segments(file)) {
    if (FRAME_SEGMENTS.includes(file.getUint8(at + 1)))
      size = { height: file.getUint16(at + 5), width: file.getUint16(at + 7) };
  }
  return size && turnedSize(size, findOrientation(file)?.orientation);
}

/** Undefined for a picture that is stored upright. */
export function findOrientation(file: DataView): OrientationTag | undefined {
  for (const at of segments(file)) {
    const isExif = file.getUint8(at + 1) === EXIF_SEGMENT && textAt(file, at + 4, 5) === 'Exif\0';
    const tag = isExif && readOrientation(file, at + 10);
    if (tag) return tag.orientation >= 2 && tag.orientation <= 8 ? tag : undefined;
  }
  return undefined;
}

/** The picture alone: some browsers' encoders add EXIF of their own. */
export function withoutExif(jpeg: ArrayBuffer): Uint8Array {
  const file = new DataView(jpeg);
  let bytes = new Uint8Array(jpeg);
  for (const at of [...segments(file)].reverse()) {
    const end = at + 2 + file.getUint16(at + 2);
    if (file.getUint8(at + 1) === EXIF_SEGMENT)
      bytes = bytes.filter((_, place) => place < at || place >= end);
  }
  return bytes;
}

/** Their offsets. Walking them steps over the thumbnail, which has a size of its own. */
function* segments(file: DataView): Generator<number> {
  let at = 2;
  while (at + 9 <= file.byteLength) {
    const segment = file.getUint8(at + 1);
    if (file.getUint8(at) !== MARK || segment === MARK || segment === 0) {
      // Decoders forgive padding between segments.
      at++;
      continue;
    }
    if (segment === START_OF_SCAN) return;
    yield at;
    at += 2 + file.getUint16(at + 2);
  }
}

function readOrientation(file: DataView, exif: number): OrientationTag | undefined {
  try {
    const little = textAt(file, exif, 2) === 'II';
    const directory = exif + file.getUint32(exif + 4, little);
    for (let entry = 0; entry < file.getUint16(directory, little); entry++) {
      const at = directory + 2 + entry * 12;
      if (file.getUint16(at, little) === ORIENTATION_TAG)
        return { orientation: file.getUint16(at + 8, little), at: at + (little ? 8 : 9) };
    }
  } catch {
    // Broken EXIF does not spoil the picture.
  }
  return undefined;
}
