import { inTurn } from '../storage/database.ts';
import { settle } from '../storage/notes.ts';
import { ownDatabase } from '../storage/own.ts';
import { asBackupError } from './error.ts';

/** Runs `work` in its turn, once all that waits to be written has been. Throws a BackupError. */
export function onSettledData<T>(work: () => Promise<T>): Promise<T> {
  return inTurn(async () => {
    await settle(ownDatabase());
    return work();
  }).catch(asBackupError);
}
