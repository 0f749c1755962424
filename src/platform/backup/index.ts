export { deliver } from './deliver.ts';
export { eraseEverything } from './erase.ts';
export { BackupError, type BackupProblem } from './error.ts';
export type { Backup } from './format.ts';
export { type BackupContents, type CheckSave, describeBackup, readBackup } from './read.ts';
export { type Restored, restoreBackup } from './restore.ts';
export { writeBackup } from './write.ts';
