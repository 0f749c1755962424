import { MAX_SIDE, MIN_SIDE } from '../engine/slide/rules.ts';
import type { Grid } from '../lib/geometry.ts';

/** What a game's records are kept under. A `given` board came in a link, and was not scrambled here. */
export interface Variant extends Grid {
  readonly scramble: 'full' | 'gentle' | 'given';
}

export const FIRST_VARIANT: Variant = { rows: 3, columns: 3, scramble: 'full' };

/** The second has square pieces on a tall picture, such as a chapter's. */
export function usualGrids(tall: boolean): Grid[] {
  return [
    { rows: 3, columns: 3 },
    tall ? { rows: 4, columns: 3 } : { rows: 3, columns: 4 },
    { rows: 4, columns: 4 },
    { rows: 5, columns: 5 },
  ];
}

/** `3x4`, `3x4-gentle` or `3x4-given`, rows first. */
export function formatVariant({ rows, columns, scramble }: Variant): string {
  return `${rows}x${columns}${scramble === 'full' ? '' : `-${scramble}`}`;
}

export function parseVariant(text: string): Variant | undefined {
  const match = /^(\d+)x(\d+)(?:-(gentle|given))?$/.exec(text);
  if (!match) return undefined;
  const [rows, columns] = [Number(match[1]), Number(match[2])];
  if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) return undefined;
  return { rows, columns, scramble: (match[3] ?? 'full') as Variant['scramble'] };
}

export function formatGrid({ rows, columns }: Grid): string {
  return `${rows}×${columns}`;
}

/** The next size up: a square grows both ways, and any other shape towards a square. */
export function harderGrid({ rows, columns }: Grid): Grid | undefined {
  const least = Math.min(rows, columns) + 1;
  return least > MAX_SIDE ? undefined : { rows: Math.max(rows, least), columns: Math.max(columns, least) };
}
