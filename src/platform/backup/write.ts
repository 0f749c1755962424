import { yieldToBrowser } from '../../lib/yield.ts';
import type { SetAside } from '../storage/damaged.ts';
import { transact } from '../storage/database.ts';
import { fits } from '../storage/media-records.ts';
import { asBackupError, BackupError } from './error.ts';
import { APP, BACKUP_LIMIT, damagedBytes, VERSION } from './format.ts';
import { gather, unusable } from './gather.ts';
import { encodePieces } from './pieces.ts';
import { GAME_LIMIT, toAscii, toJson } from './text.ts';

const PART_LENGTH = 256 * 1024;
/** Kept free of damaged bytes, for the lists that follow them. */
const HEADROOM = 10_000_000;

/** One of the file's lists, a record to a line. It moves into Blobs as it grows, so no string is long. */
class List {
  size = 0;
  private readonly parts: Blob[] = [];
  private text = '';

  async add(json: string): Promise<void> {
    const line = `${this.size > 0 ? ',' : ''}\n${toAscii(json)}`;
    this.size += line.length;
    this.text += line;
    if (this.text.length < PART_LENGTH) return;
    this.parts.push(new Blob([this.text]));
    this.text = '';
    await yieldToBrowser();
  }

  toParts(name: string): BlobPart[] {
    return [`,\n"${name}":[`, ...this.parts, this.text, '\n]'];
  }
}

/** Throws a BackupError where storage cannot be read: a backup that lacked it would be a false comfort. */
export function writeBackup(): Promise<Blob> {
  return write().catch(asBackupError);
}

async function write(): Promise<Blob> {
  const { parts: owned, ...shared } = await gather();
  const [players, settings, saves, results, works, media, damaged, pieces] = Array.from(
    { length: 8 },
    () => new List(),
  );
  const lists = Object.entries({ players, settings, saves, results, works, media, damaged, pieces });

  async function addBytes(of: string, bytes: ArrayBuffer): Promise<void> {
    for (const piece of encodePieces(of, bytes)) await pieces.add(piece);
  }

  async function addDamaged(
    player: number,
    id: string,
    { store, key, reason, at, value }: SetAside,
  ): Promise<void> {
    const entry = { player, id, store, key: portable(key), reason, at };
    if (!(value instanceof ArrayBuffer))
      return damaged.add(
        JSON.stringify({ ...entry, value: portable(value, reason === 'displaced' ? GAME_LIMIT : undefined) }),
      );
    // Damaged bytes count against no limit, and must not make the file too large to restore.
    const size = lists.reduce((sum, [, list]) => sum + list.size, (value.byteLength * 4) / 3);
    if (size > BACKUP_LIMIT - HEADROOM) return;
    await damaged.add(JSON.stringify({ ...entry, size: value.byteLength }));
    await addBytes(damagedBytes(player, id), value);
  }

  for (const [player, records] of owned.entries()) {
    await players.add(JSON.stringify(records.profile));
    for (const [key, value] of records.settings) {
      await settings.add(
        JSON.stringify({ player, key, value: value === undefined ? value : portable(value) }),
      );
    }
    for (const save of records.saves)
      await saves.add(JSON.stringify({ player, ...save, game: portable(save.game, GAME_LIMIT) }));
    for (const result of records.results) await results.add(JSON.stringify({ player, ...result }));
    for (const record of records.works)
      await works.add(JSON.stringify({ player, ...record, work: portable(record.work) }));
  }
  for (const item of shared.media) {
    const { thumbnail, ...details } = item;
    const bytes = await readBlob(item.id);
    if (!fits(bytes, item)) {
      shared.damaged.set(...unusable('media', item.id, item));
      shared.strayBlobs.push(item.id);
      continue;
    }
    await media.add(JSON.stringify({ ...details, thumbnailSize: thumbnail?.byteLength }));
    await addBytes(`media/${item.id}`, bytes);
    if (thumbnail) await addBytes(`thumbnail/${item.id}`, thumbnail);
  }
  // What is damaged of the device's travels with the first player.
  const [first] = owned;
  first.damaged = new Map([...shared.damaged, ...first.damaged]);
  for (const [player, records] of owned.entries())
    for (const [id, entry] of records.damaged) await addDamaged(player, id, entry);
  for (const key of shared.strayBlobs) {
    const id = `blobs/${key}`;
    const value = first.damaged.has(id) ? undefined : await readBlob(key);
    if (value !== undefined)
      await addDamaged(0, id, { store: 'blobs', key, reason: 'damaged', at: Date.now(), value });
  }

  const header = `{"app":"${APP}","version":${VERSION},"createdAt":${Date.now()}`;
  const parts = lists.flatMap(([name, list]) => list.toParts(name));
  const file = new Blob([header, ...parts, '}\n'], { type: 'application/json' });
  if (file.size > BACKUP_LIMIT) throw new BackupError('too-large');
  return file;
}

function portable(value: unknown, limit?: number): unknown {
  return JSON.parse(toJson(value, limit));
}

/** One at a time, so that memory holds only one. */
function readBlob(id: string): Promise<unknown> {
  return transact(['blobs'], 'readonly', (transaction) => transaction.objectStore('blobs').get(id));
}
