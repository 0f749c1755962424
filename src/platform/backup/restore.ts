import { newId } from '../../lib/random.ts';
import { updateBest } from '../storage/bests.ts';
import { type SetAside, setAside } from '../storage/damaged.ts';
import { inTurn, requestPersistence, transact, type Writing } from '../storage/database.ts';
import { putResult } from '../storage/ledger.ts';
import { allMedia, fits, MEDIA_LIMIT, readDetails, usageOf } from '../storage/media-records.ts';
import { STORES } from '../storage/migrations.ts';
import { settle } from '../storage/notes.ts';
import { FORMAT, isNewer, type Result, readSave, type SaveRecord, saveRecord } from '../storage/records.ts';
import { unsavedSettings } from '../storage/settings.ts';
import { asBackupError, BackupError } from './error.ts';
import { type Backup, saveSetAside } from './format.ts';

const BATCH = 200;

/** What a restore added. */
export interface Restored {
  games: number;
  results: number;
  media: number;
  /** Unfinished games, the device's or the backup's, that lost their slot to another run and were set aside. */
  displaced: number;
}

/** Merges a backup into the device's data. On a BackupError nothing has changed. */
export function restoreBackup(backup: Backup): Promise<Restored> {
  return inTurn(async () => {
    await settle();
    const restored = await transact(STORES, 'readwrite', (transaction) => merge(transaction, backup));
    for (const key of backup.settings.keys()) unsavedSettings.delete(key);
    requestPersistence();
    return restored;
  }).catch(asBackupError);
}

async function merge(transaction: Writing, backup: Backup): Promise<Restored> {
  const media = await mergeMedia(transaction, backup);
  const results = await mergeResults(transaction, backup.results);
  const restored = { games: 0, results, media, displaced: 0 };
  for (const save of backup.saves) await mergeSave(transaction, save, restored);
  for (const [key, value] of backup.settings) await transaction.objectStore('settings').put(value, key);
  for (const [id, entry] of backup.damaged) await keepOnce(transaction, id, entry);
  return restored;
}

async function mergeMedia(transaction: Writing, backup: Backup): Promise<number> {
  const details = transaction.objectStore('media');
  const blobs = transaction.objectStore('blobs');
  const present = new Map((await allMedia(transaction)).map((item) => [item.id, item]));
  const music = [...present.values()].find(({ kind }) => kind === 'music');
  // There is one piece of music. The device keeps its own: the backup's is still in the file.
  const wanted = backup.media.filter(({ id, kind }) => kind !== 'music' || !music || music.id === id);
  const usage = usageOf([...present.values(), ...wanted.filter(({ id }) => !present.has(id))]);
  if (usage.total > MEDIA_LIMIT) throw new BackupError('over-limit', usage);

  let added = 0;
  for (const item of wanted) {
    const stored = await details.get(item.id);
    const known = readDetails(stored, item.id);
    if (isNewer(stored) || (known && fits(await blobs.get(item.id), known))) continue;
    if (stored !== undefined && !known) await setAside(transaction, 'media', item.id);
    await blobs.put(backup.blobs.get(item.id), item.id);
    await details.put({ ...item, format: FORMAT }, item.id);
    added++;
  }
  return added;
}

async function mergeResults(transaction: Writing, results: Result[]): Promise<number> {
  const byVariant = new Map<string, Result[]>();
  let added = 0;
  for (let start = 0; start < results.length; start += BATCH) {
    const batch = results.slice(start, start + BATCH);
    const isNew = await Promise.all(batch.map((result) => putResult(transaction, result)));
    for (const result of batch.filter((_, index) => isNew[index])) {
      const key = JSON.stringify([result.mode, result.variant]);
      if (!byVariant.has(key)) byVariant.set(key, []);
      byVariant.get(key)?.push(result);
      added++;
    }
  }
  for (const group of byVariant.values())
    await updateBest(transaction, group[0].mode, group[0].variant, group);
  return added;
}

async function mergeSave(transaction: Writing, theirs: SaveRecord, restored: Restored): Promise<void> {
  const saves = transaction.objectStore('saves');
  const stored = await saves.get(theirs.slot);
  const ours = readSave(stored, theirs.slot);
  if (stored !== undefined && !ours && !isNewer(stored)) await setAside(transaction, 'saves', theirs.slot);

  // A run with a result is over, whatever an old save of it says.
  const isOver = async (save: SaveRecord): Promise<boolean> =>
    save.summary.ended || (await transaction.objectStore('results').count(save.runId)) > 0;
  const replaces = ours ? outranks(theirs, ours, await isOver(theirs), await isOver(ours)) : !isNewer(stored);
  if (replaces) {
    // A new writer, so that a tab with this slot open sees that it has been overtaken.
    await saves.put(saveRecord({ ...theirs, writer: newId() }), theirs.slot);
    if (!theirs.summary.ended) restored.games++;
  }
  const loser = replaces ? ours : theirs;
  if (!loser || ours?.runId === theirs.runId || isUntouched(loser) || (await isOver(loser))) return;
  if (await keepOnce(transaction, ...saveSetAside(loser, 'displaced'))) restored.displaced++;
}

/** The later save wins, except that a board which was only looked at never displaces a game in play. */
function outranks(theirs: SaveRecord, ours: SaveRecord, theirsOver: boolean, oursOver: boolean): boolean {
  if (ours.version > theirs.version) return false;
  if (ours.runId !== theirs.runId && isUntouched(ours) !== isUntouched(theirs)) {
    if (isUntouched(ours) && !theirsOver) return true;
    if (isUntouched(theirs) && !oursOver) return false;
  }
  return theirs.savedAt > ours.savedAt;
}

function isUntouched({ summary }: SaveRecord): boolean {
  return !summary.started && !summary.ended && summary.stage <= 1;
}

async function keepOnce(transaction: Writing, id: string, entry: SetAside): Promise<boolean> {
  const damaged = transaction.objectStore('damaged');
  if (await damaged.count(id)) return false;
  await damaged.put(entry, id);
  return true;
}
