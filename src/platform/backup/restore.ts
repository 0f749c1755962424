import { setAside } from '../storage/damaged.ts';
import { requestPersistence, transact, type Writing } from '../storage/database.ts';
import { allMedia, fits, MEDIA_LIMIT, readDetails, usageOf } from '../storage/media-records.ts';
import { STORES } from '../storage/migrations.ts';
import { FORMAT, isNewer } from '../storage/records.ts';
import { unsavedSettings } from '../storage/settings.ts';
import { asideGame } from './aside.ts';
import { BackupError } from './error.ts';
import type { Backup } from './format.ts';
import { type Choices, type GamesPreview, mergeGames, previewGames } from './merge-games.ts';
import { mergeResults } from './merge-results.ts';
import { onSettledData } from './settled.ts';
import type { Formats } from './standing.ts';

/** What a backup holds, and what restoring it here would ask of the player. */
export interface Preview extends GamesPreview {
  createdAt: number;
  results: number;
  pictures: number;
  faces: number;
  music: number;
  settings: number;
  /** Games that were set aside, and can be brought back. */
  aside: number;
  /** Records that will be kept but cannot be used. */
  damaged: number;
  /** Its music would join another piece that the device has. */
  secondMusic: boolean;
}

/** What a restore added. */
export interface Restored {
  games: number;
  results: number;
  media: number;
  /** Games in play, the device's or the backup's, that were set aside. */
  displaced: number;
}

/** Changes nothing. Throws a BackupError. */
export function previewRestore(backup: Backup, formats: Formats): Promise<Preview> {
  const { createdAt, results, media, settings, damaged } = backup;
  const count = (kind: string): number => media.filter((item) => item.kind === kind).length;
  const aside = [...damaged].filter(([id, entry]) => asideGame(id, entry)).length;
  return onSettledData(async () => {
    return transact(STORES, 'readonly', async (transaction) => {
      const own = (await allMedia(transaction)).filter(({ kind }) => kind === 'music').map(({ id }) => id);
      return {
        ...(await previewGames(transaction, backup, formats)),
        createdAt,
        results: results.length,
        pictures: count('picture'),
        faces: count('face'),
        music: count('music'),
        settings: settings.size,
        aside,
        damaged: damaged.size - aside,
        secondMusic: own.length > 0 && media.some(({ id, kind }) => kind === 'music' && !own.includes(id)),
      };
    });
  });
}

/** Merges a backup into the device's data. On a BackupError nothing has changed. */
export function restoreBackup(backup: Backup, formats: Formats, choices: Choices = {}): Promise<Restored> {
  return onSettledData(async () => {
    const restored = await transact(STORES, 'readwrite', async (transaction) => {
      const media = await mergeMedia(transaction, backup);
      const results = await mergeResults(transaction, backup.results);
      await replaceSettings(transaction, backup);
      return { media, results, ...(await mergeGames(transaction, backup, formats, choices)) };
    });
    unsavedSettings.clear();
    requestPersistence();
    return restored;
  });
}

/** A setting that the backup lacks was at its first value there, and so returns to it here. */
async function replaceSettings(transaction: Writing, { settings }: Backup): Promise<void> {
  const store = transaction.objectStore('settings');
  await store.clear();
  for (const [key, value] of settings) await store.put(value, key);
}

async function mergeMedia(transaction: Writing, backup: Backup): Promise<number> {
  const details = transaction.objectStore('media');
  const blobs = transaction.objectStore('blobs');
  const present = new Map((await allMedia(transaction)).map((item) => [item.id, item]));
  const usage = usageOf([...present.values(), ...backup.media.filter(({ id }) => !present.has(id))]);
  if (usage.total > MEDIA_LIMIT) throw new BackupError('over-limit', usage);

  let added = 0;
  for (const item of backup.media) {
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
