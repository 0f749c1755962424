import { type Result, recentResults } from '../platform/storage/results.ts';

/** Hints are no sign of trouble on the smallest boards, where a long look alone brings the nudge. */
const SMALL_SIZES = 3;

/**
 * The size to deal next, of `sizes` from the smallest, going by the last wins of `mode`. The first size takes one win.
 * A small one takes two, however they came. Beyond those, two wins in a row that were mostly the player's own lead up,
 * and two that were mostly hints lead down.
 */
export async function nextSize(mode: string, sizes: readonly string[]): Promise<string> {
  const [last, before] = await recentResults(mode, 2);
  if (!last) return sizes[0];
  const place = Math.max(0, sizes.indexOf(last.variant));
  if (place > 0 && before?.variant !== last.variant) return sizes[place];
  const step = place < SMALL_SIZES ? 1 : 1 - [last, before].filter(wasMostlyHints).length;
  return sizes[Math.min(place + step, sizes.length - 1)];
}

function wasMostlyHints({ hints, moves }: Result): boolean {
  return hints > moves / 2;
}
