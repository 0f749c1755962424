import { segmentsOf } from '../../lib/segments.ts';

export const MOST_PAIRS = 500;

export const SHAPE_SIDE = { least: 3, most: 12 };

/** In characters as a reader counts them. */
export const LONGEST = { side: 40, name: 40, message: 200 };

/** No real character takes more, and marks piled on one letter could otherwise go on for ever. */
const MOST_UNITS_A_CHARACTER = 16;

export function isWithin(text: string, longest: number): boolean {
  if (text.length <= longest) return true;
  return text.length <= longest * MOST_UNITS_A_CHARACTER && segmentsOf(text).length <= longest;
}

export function clip(text: string, longest: number): string {
  return segmentsOf(text.slice(0, longest * MOST_UNITS_A_CHARACTER))
    .slice(0, longest)
    .join('');
}
