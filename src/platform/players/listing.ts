// Changes to the stored list of players, each within a transaction of the caller's.
import { newId } from '../../lib/random.ts';
import { type Transaction, transact, type Writing } from '../storage/database.ts';
import { settleWorks } from '../storage/held-works.ts';
import { settle } from '../storage/notes.ts';
import { DEVICE_DATABASE } from '../storage/own.ts';
import { allPlayers, type Player, type Profile } from '../storage/player-records.ts';
import { readSave } from '../storage/records.ts';
import { unsavedIn } from '../storage/unsaved.ts';

export function newPlayer(profile: Partial<Profile>): Player {
  const id = newId();
  return { id, name: '', face: '', addedAt: Date.now(), ...profile, database: `${DEVICE_DATABASE}-${id}` };
}

export async function putPlayer(transaction: Writing, { database, ...profile }: Player): Promise<void> {
  await transaction.objectStore('players').put(profile, database);
}

export async function unlist(transaction: Writing, gone: readonly Player[]): Promise<void> {
  for (const { database } of gone) await transaction.objectStore('players').delete(database);
}

/** Like `allPlayers`, but someone who has played alone so far is written down, with an id. */
export async function listEveryone(transaction: Writing): Promise<Player[]> {
  for (const player of await allPlayers(transaction)) {
    if (!player.id) await putPlayer(transaction, { ...player, id: newId() });
  }
  return allPlayers(transaction);
}

/** The clock is not enough: a player may come from a device whose clock runs ahead. */
export function after(others: readonly Player[], player: Player): Player {
  return { ...player, addedAt: Math.max(player.addedAt, ...others.map(({ addedAt }) => addedAt + 1)) };
}

/** Whether nobody has made this player their own, by a name, a face, a move or a work. Call it in turn. */
export async function isUnused({ name, face, database }: Player): Promise<boolean> {
  if (name || face) return false;
  if ((await settleWorks(database)).size > 0) return false;
  const waiting = await settle(database);
  if (unsavedIn(database).results.size > 0 || waiting.some(({ record }) => record.summary.started))
    return false;
  return transact(['saves', 'results', 'works', 'damaged'], 'readonly', holdsNoPlay, database);
}

async function holdsNoPlay(transaction: Transaction): Promise<boolean> {
  for (const store of ['results', 'works', 'damaged'] as const)
    if (await transaction.objectStore(store).count()) return false;
  const saves = transaction.objectStore('saves');
  const [slots, stored] = await Promise.all([saves.getAllKeys(), saves.getAll()]);
  return slots.every((slot, index) => readSave(stored[index], slot)?.summary.started === false);
}

/** Names that differ only in letter case, width or spaces are one name. */
export function isSameName(a: string, b: string): boolean {
  const plain = (name: string): string => name.normalize('NFKC').replace(/\s/g, '').toLowerCase();
  return plain(a) === plain(b);
}
