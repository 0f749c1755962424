import * as v from 'valibot';
import { collectAll } from './damaged.ts';
import type { Transaction } from './database.ts';
import { DEVICE_DATABASE } from './own.ts';
import { amount } from './records.ts';

/** Each part has a stand-in, since damage to a name must not cost a player their games. */
export const profileSchema = v.object({
  /** The same on every device that a backup takes the player to. */
  id: v.fallback(v.string(), ''),
  /** Empty until they are given one. */
  name: v.fallback(v.string(), ''),
  /** An animal's name, a photo as a `data:` address, or empty. */
  face: v.fallback(v.string(), ''),
  addedAt: v.fallback(amount, 0),
});
export type Profile = v.InferOutput<typeof profileSchema>;

export interface Player extends Profile {
  database: string;
}

/** Whoever plays on a device where nobody has been listed. */
export const FIRST_PLAYER: Player = { database: DEVICE_DATABASE, id: '', name: '', face: '', addedAt: 0 };

function readPlayer(stored: unknown, database: IDBValidKey): Player {
  return { ...v.parse(profileSchema, Object(stored)), database: String(database) };
}

/** In the order that they were added. There is always one. */
export async function allPlayers(transaction: Transaction): Promise<Player[]> {
  const listed = await collectAll(transaction.objectStore('players'), readPlayer);
  return listed.length > 0 ? listed.sort((a, b) => a.addedAt - b.addedAt) : [FIRST_PLAYER];
}
