import * as v from 'valibot';
import { DRIFTS } from '../../../engine/link/rules.ts';
import { count } from '../../../lib/formats.ts';
import { moveSchema } from '../../../link/stage.ts';
import data from './boards.json' with { type: 'json' };
import type { Stop } from './list.ts';

const termsSchema = v.object({
  /** Only a Rush has more than one. */
  boards: v.array(v.object({ board: v.string(), drift: v.picklist(DRIFTS) })),
  /** For the third star: the most pairs in Rescue, the most misses in Memory, the fewest seconds left in Rush. */
  par: count,
  /** The pair that the first stop of its kind leads the player through. */
  lesson: v.optional(moveSchema),
  /** Rush's countdown at the start, and what each pair adds to it. */
  clock: v.optional(v.object({ seconds: count, perPair: count })),
});

/** A stop as `npm run journey` writes it. */
export type StopTerms = v.InferOutput<typeof termsSchema>;

const TERMS = v.parse(v.record(v.string(), termsSchema), data);

export function termsOf({ id }: Stop): StopTerms {
  return TERMS[id];
}
