// The record of a removal or an erasure, which stands until what it names has been deleted.
import * as v from 'valibot';
import { newId } from '../../lib/random.ts';
import { collectAll } from '../storage/damaged.ts';
import type { Transaction, Writing } from '../storage/database.ts';
import { type Player, profileSchema } from '../storage/player-records.ts';
import { amount } from '../storage/records.ts';

const schema = v.object({
  /** Everything was erased, and not one player removed. */
  everything: v.boolean(),
  players: v.array(v.object({ ...profileSchema.entries, database: v.string() })),
  /** The keys and records that were taken out of `media`. Their bytes stay in `blobs`. */
  media: v.array(v.tuple([v.string(), v.unknown()])),
});

const keySchema = v.tuple([amount, v.string()]);

export interface Removal {
  /** When it can no longer be undone, and then an id. */
  key: [until: number, id: string];
  everything: boolean;
  players: Player[];
  media: [string, unknown][];
}

/** The soonest due first. */
export function allRemovals(transaction: Transaction): Promise<Removal[]> {
  return collectAll(transaction.objectStore('removed'), (stored, key) =>
    v.is(schema, stored) && v.is(keySchema, key) ? { ...v.parse(schema, stored), key } : undefined,
  );
}

export async function putRemoval(
  transaction: Writing,
  until: number,
  what: Omit<Removal, 'key'>,
): Promise<void> {
  const { everything, players, media } = what;
  await transaction.objectStore('removed').put({ everything, players, media }, [until, newId()]);
}

export function isDue({ key: [until] }: Removal): boolean {
  return until <= Date.now();
}

/** The ids of the bytes that are kept only for an undo. */
export function erasedMedia(removals: readonly Removal[]): Set<string> {
  return new Set(removals.flatMap(({ media }) => media.map(([id]) => id)));
}
