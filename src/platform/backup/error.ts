import { StorageError } from '../storage/database.ts';
import type { MediaUsage } from '../storage/media-records.ts';

type FileProblem = 'empty' | 'not-a-backup' | 'cut-off' | 'damaged' | 'newer' | 'too-large' | 'unreadable';
/** After 'partly', alone, something has changed: some players were restored before storage failed. */
export type BackupProblem = FileProblem | 'over-limit' | 'too-many' | 'partly' | 'full' | 'refused';

export class BackupError extends Error {
  readonly problem: BackupProblem;
  /** For 'over-limit': the bytes of media that the device would hold after restoring. */
  readonly usage: MediaUsage | undefined;

  constructor(problem: BackupProblem, usage?: MediaUsage) {
    super(`Backup failed: ${problem}`);
    this.problem = problem;
    this.usage = usage;
  }
}

/** For `catch`, so that callers have one kind of error to explain. */
export function asBackupError(error: unknown): never {
  throw error instanceof StorageError ? new BackupError(error.problem) : error;
}
