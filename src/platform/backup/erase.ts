import { inTurn, transact } from '../storage/database.ts';
import { announceErasure } from '../storage/erasure.ts';
import { unsavedResults } from '../storage/ledger.ts';
import { STORES } from '../storage/migrations.ts';
import { listNotes, unsavedGames } from '../storage/notes.ts';
import { removedMedia } from '../storage/removed-media.ts';
import { unsavedSettings } from '../storage/settings.ts';
import { trouble } from '../storage/trouble.ts';
import { asBackupError } from './error.ts';

/** Empties the stores rather than deleting the database, which another tab could block. Throws a BackupError. */
export function eraseEverything(): Promise<void> {
  return inTurn(async () => {
    await transact(STORES, 'readwrite', (transaction) => {
      // Not sooner: where storage is refused, another tab's game exists only in its memory.
      announceErasure();
      return Promise.all(STORES.map((name) => transaction.objectStore(name).clear()));
    });
    for (const [key] of listNotes()) localStorage.removeItem(key);
    for (const held of [unsavedGames, unsavedResults, unsavedSettings, removedMedia]) held.clear();
    trouble.value = undefined;
  }).catch(asBackupError);
}
