// Sets a word or a phrase on a tile.
import type { Size } from '../../../lib/geometry.ts';
import { segmentsOf } from '../../../lib/segments.ts';

/** The width of a text, in ems. */
export type Measure = (text: string) => number;

export interface Fitted {
  lines: string[];
  /** In pixels. */
  size: number;
  /** Whether a word had to be cut across lines. */
  broken: boolean;
}

export const SMALLEST_TEXT = 16;
export const LINE_HEIGHT = 1.2;
const LARGEST_TEXT = 40;
/** Text this large gains nothing from a further line. */
const AMPLE_TEXT = 20;
/** Half of the narrowest phone. A word is cut across lines only on a tile that is at least this wide. */
const WIDE_TILE = 144;

/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const BREAKS_AFTER = /[\s/–—、，。；：！？）]$|\p{L}\p{L}-$/u;
const STARTS_NO_LINE = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}]/u;

/** Undefined where the text cannot be shown whole. */
export function fitText(text: string, tile: Size, measure: Measure): Fitted | undefined {
  const { width, height } = writingRoom(tile);
  const words = wordsOf(text);
  const attempt = (pieces: string[], size: number): Fitted | undefined => {
    const lines = wrap(pieces, width / size, measure);
    const fits = lines && lines.length * size * LINE_HEIGHT <= height;
    return fits ? { lines, size, broken: pieces !== words } : undefined;
  };
  let best: Fitted | undefined;
  const largest = Math.max(SMALLEST_TEXT, Math.min(LARGEST_TEXT, Math.floor(Math.min(width, height) * 0.42)));
  for (let size = largest; size >= (best ? AMPLE_TEXT : SMALLEST_TEXT) && best?.lines.length !== 1; size--) {
    const fitted = attempt(words, size);
    if (fitted && (!best || fitted.lines.length < best.lines.length)) best = fitted;
  }
  if (best || tile.width < WIDE_TILE) return best;
  const isWide = (word: string): boolean => measure(word.trim()) * SMALLEST_TEXT > width;
  return attempt(
    words.flatMap((word) => (isWide(word) ? segmentsOf(word) : word)),
    SMALLEST_TEXT,
  );
}

/** The top of a tile, less its rim and a margin. */
function writingRoom({ width, height }: Size): Size {
  const side = Math.min(width, height);
  return { width: width - side * 0.08 - 6, height: height - side * 0.12 - 4 };
}

/** The pieces between which a line may end. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  let last = '';
  for (const segment of segmentsOf(text, 'word')) {
    const word = words[words.length - 1] ?? '';
    const apart =
      BREAKS_AFTER.test(word) || UNSPACED.test(last) || (UNSPACED.test(segment) && /\p{L}/u.test(last));
    if (word && (!apart || STARTS_NO_LINE.test(segment))) words[words.length - 1] += segment;
    else words.push(segment);
    last = segment;
  }
  return words;
}

function wrap(pieces: readonly string[], ems: number, measure: Measure): string[] | undefined {
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (measure(longer.trim()) <= ems) lines[lines.length - 1] = longer;
    else if (measure(piece.trim()) <= ems) lines.push(piece);
    else return undefined;
  }
  return lines;
}
