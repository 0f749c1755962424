import { deleteDB } from 'idb';
import { inTurn, transact, type Writing } from '../storage/database.ts';
import { PLAYER_STORES } from '../storage/migrations.ts';
import { listNotes } from '../storage/notes.ts';
import { DEVICE_DATABASE } from '../storage/own.ts';
import { forgetUnsaved } from '../storage/unsaved.ts';
import { allRemovals, erasedMedia, isDue, type Removal } from './removals.ts';

/** Deletes for good what can no longer be undone. A removal's record goes last, so the next start finishes a sweep that failed. */
export function sweep(): Promise<void> {
  return inTurn(async () => {
    for (const removal of (await transact(['removed'], 'readonly', allRemovals)).filter(isDue)) {
      for (const { database } of removal.players) if (database !== DEVICE_DATABASE) await destroy(database);
      const first = await transact(
        [...PLAYER_STORES, 'media', 'blobs', 'removed'],
        'readwrite',
        (transaction) => finish(transaction, removal),
      );
      if (first) forgetWaiting(DEVICE_DATABASE);
    }
  }).catch(console.warn);
}

/** Drops what memory and localStorage hold for a database. */
export function forgetWaiting(database: string): void {
  for (const [key] of [...listNotes(database), ...listNotes(database, 'work')]) localStorage.removeItem(key);
  forgetUnsaved(database);
}

/** Writes nothing, and so works on a full device. What is shared stays. */
export async function destroy(database: string): Promise<void> {
  // Emptied first, since a frozen tab can block a deletion for ever.
  await transact(PLAYER_STORES, 'readwrite', empty, database);
  forgetWaiting(database);
  if (database !== DEVICE_DATABASE) deleteDB(database).catch(console.warn);
}

/** Says whether the first player's records went. */
async function finish(transaction: Writing, { key, players, media }: Removal): Promise<boolean> {
  const removed = transaction.objectStore('removed');
  // Since another tab finished it, the device's database may have become somebody's again.
  if (!(await removed.count(key))) return false;
  await removed.delete(key);
  const stillWanted = erasedMedia(await allRemovals(transaction));
  for (const [id] of media) {
    if (!stillWanted.has(id) && !(await transaction.objectStore('media').count(id)))
      await transaction.objectStore('blobs').delete(id);
  }
  const first = players.some(({ database }) => database === DEVICE_DATABASE);
  if (first) await empty(transaction);
  return first;
}

async function empty(transaction: Writing): Promise<void> {
  await Promise.all(PLAYER_STORES.map((name) => transaction.objectStore(name).clear()));
}
