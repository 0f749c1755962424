import { deflateSync, inflateSync } from 'fflate';
import { codeAtStartOf, type Flaw, idOf, MOST_CHARACTERS, openCode, seal } from '../../../play/envelope.ts';
import { parseRoute } from '../../../ui/route.ts';
import type { Puzzle } from '../puzzle.ts';
import { GIFT_VERSION, MOST_PUZZLE_BYTES, readPuzzle } from './gift.ts';

export interface Received {
  id: string;
  route: string;
  puzzle: Puzzle;
}

const GIFT_LINK = /workshop(?:\/|%2F)gift(?:\?|%3F)/i;

export const routeOf = (code: string): string => `/workshop/gift?d=${code}`;

/** Undefined where it would be longer than a link may be. `used` is the length of the address that it will follow. */
export function writeCode(puzzle: Puzzle, used: number): string | undefined {
  const json = new TextEncoder().encode(JSON.stringify(puzzle));
  const code = json.length <= MOST_PUZZLE_BYTES && seal(deflateSync(json, { level: 9 }), GIFT_VERSION);
  return code && used + code.length <= MOST_CHARACTERS ? code : undefined;
}

export function readCode(text: string): Received | { flaw: Flaw } {
  return openCode(text, unpack, GIFT_VERSION);
}

function unpack(bytes: Uint8Array, code: string): Received | { flaw: Flaw } {
  // What does not fit is dropped, so a small code cannot unpack into much memory.
  const json = inflateSync(bytes, { out: new Uint8Array(MOST_PUZZLE_BYTES + 1) });
  if (json.length > MOST_PUZZLE_BYTES) return { flaw: 'oversized' };
  const puzzle = readPuzzle(new TextDecoder().decode(json), 0);
  return 'flaw' in puzzle ? puzzle : { id: `gift-${idOf(code)}`, route: routeOf(code), puzzle };
}

/** The gift in a pasted message; undefined where it has none. */
export function findGift(message: string): Received | { flaw: Flaw } | undefined {
  // Mail wraps a long link over lines, and quotes each.
  const joined = message.slice(0, 4 * MOST_CHARACTERS).replace(/[\s>\p{Cf}]/gu, '');
  const start = joined.search(GIFT_LINK);
  return start < 0
    ? undefined
    : readCode(codeAtStartOf(parseRoute(joined.slice(start)).query.get('d') ?? ''));
}
