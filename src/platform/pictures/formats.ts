import type { Size } from '../../lib/geometry.ts';
import { textAt } from './bytes.ts';

const LITTLE = true;

export function measurePng(file: DataView): Size {
  return { width: file.getUint32(16), height: file.getUint32(20) };
}

export function measureGif(file: DataView): Size {
  return { width: file.getUint16(6, LITTLE), height: file.getUint16(8, LITTLE) };
}

export function measureBmp(file: DataView): Size {
  const isOs2 = file.getUint32(14, LITTLE) === 12;
  if (isOs2) return { width: file.getUint16(18, LITTLE), height: file.getUint16(20, LITTLE) };
  // A negative height means that the rows run from the top.
  return { width: Math.abs(file.getInt32(18, LITTLE)), height: Math.abs(file.getInt32(22, LITTLE)) };
}

export function measureWebp(file: DataView): Size {
  const field = (offset: number, shift: number, bits: number): number =>
    (file.getUint32(offset, LITTLE) >>> shift) % 2 ** bits;
  switch (textAt(file, 12, 4)) {
    case 'VP8X':
      return { width: field(24, 0, 24) + 1, height: field(26, 8, 24) + 1 };
    case 'VP8L':
      return { width: field(21, 0, 14) + 1, height: field(21, 14, 14) + 1 };
    default:
      return { width: field(26, 0, 14), height: field(26, 16, 14) };
  }
}

interface Box {
  readonly type: string;
  readonly start: number;
  readonly end: number;
}

/** HEIC and AVIF. A file also describes its tiles and thumbnails; the picture is the largest. */
export function measureHeif(file: DataView): Size | undefined {
  const inside = (parents: Box[], type: string, skip = 0): Box[] =>
    parents.filter((box) => box.type === type).flatMap((box) => boxes(file, box.start + skip, box.end));
  const top = boxes(file, 0, file.byteLength);
  const properties = inside(inside(inside(top, 'meta', 4), 'iprp'), 'ipco');
  const turned = properties.some(({ type, start }) => type === 'irot' && file.getUint8(start) % 2 === 1);
  const [size] = properties
    .filter(({ type }) => type === 'ispe')
    .map(({ start }) => [file.getUint32(start + 4), file.getUint32(start + 8)])
    .map(([width, height]) => (turned ? { width: height, height: width } : { width, height }))
    .sort((a, b) => b.width * b.height - a.width * a.height);
  return size;
}

/** Real files have a few dozen; the limit keeps a broken one from filling memory. */
const MOST_BOXES = 200;

function boxes(file: DataView, start: number, end: number): Box[] {
  const found: Box[] = [];
  for (let at = start; at + 8 <= Math.min(end, file.byteLength) && found.length < MOST_BOXES; ) {
    // A length of 0 means "to the end", and 1 that a longer number follows.
    const stated = file.getUint32(at);
    const length = stated === 1 ? Number(file.getBigUint64(at + 8)) : stated || end - at;
    found.push({ type: textAt(file, at + 4, 4), start: at + (stated === 1 ? 16 : 8), end: at + length });
    at += length;
  }
  return found;
}
