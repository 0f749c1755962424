import * as v from 'valibot';
import { listEveryone } from '../players/listing.ts';
import { allRemovals, erasedMedia } from '../players/removals.ts';
import type { SetAside } from '../storage/damaged.ts';
import { inTurn, type Transaction, transact } from '../storage/database.ts';
import { settleWorks } from '../storage/held-works.ts';
import { type Media, readDetails } from '../storage/media-records.ts';
import { DEVICE_STORES, PLAYER_STORES, type StoreName } from '../storage/migrations.ts';
import { follows, settle } from '../storage/notes.ts';
import { allPlayers, type Profile } from '../storage/player-records.ts';
import { isNewer, type Reader, readResult, readSave } from '../storage/records.ts';
import { unsavedIn } from '../storage/unsaved.ts';
import { isNewerThan, readWorkRecord } from '../storage/work-records.ts';
import { type Records, setAsideSchema } from './format.ts';
import { asCopy } from './merge-works.ts';
import { checksum } from './pieces.ts';
import { toJson } from './text.ts';

type Damaged = Records['damaged'];

interface Shared {
  media: Media[];
  damaged: Damaged;
  /** The keys of blobs whose details are damaged or newer. */
  strayBlobs: string[];
}

interface Gathered extends Shared {
  parts: (Records & { profile: Profile })[];
}

/** Everything on the device but the media's bytes, including what a full device holds only in memory. */
export function gather(): Promise<Gathered> {
  return inTurn(async () => {
    // An id lets a restore know a lone player again under a later name. A full device must be backed up without one.
    await transact(['players'], 'readwrite', listEveryone).catch(() => {});
    const parts: Gathered['parts'] = [];
    for (const { database, ...profile } of await transact(['players'], 'readonly', allPlayers))
      parts.push({ ...(await gatherRecords(database)), profile });
    return { ...(await transact(DEVICE_STORES, 'readonly', readShared)), parts };
  });
}

export async function gatherRecords(database: string): Promise<Records> {
  const notes = await settle(database);
  const held = await settleWorks(database);
  const records = await transact(PLAYER_STORES, 'readonly', readRecords, database);
  const saves = new Map(records.saves.map((save) => [save.slot, save]));
  for (const note of notes) {
    const stored = saves.get(note.record.slot);
    if (!stored || follows(note, stored)) saves.set(note.record.slot, note.record);
  }
  const unsaved = unsavedIn(database);
  const results = new Map(unsaved.results);
  for (const result of records.results) results.set(result.id, result);
  const settings = new Map([...records.settings, ...unsaved.settings]);
  const works = new Map(records.works.map((work) => [work.id, work]));
  for (const [id, work] of held) {
    const kept = isNewerThan(works.get(id), work) ? asCopy(work) : work;
    works.set(kept.id, kept);
  }
  return {
    ...records,
    settings,
    saves: [...saves.values()],
    results: [...results.values()],
    works: [...works.values()],
  };
}

/** A record that has not been set aside yet. Its id comes from its content, so backups never multiply it. */
export function unusable(store: string, key: IDBValidKey, value: unknown): [string, SetAside] {
  const id = `${store}/${key}/${checksum(new TextEncoder().encode(toJson(value)))}`;
  return [id, { store, key, reason: isNewer(value) ? 'newer' : 'damaged', at: Date.now(), value }];
}

async function readRecords(transaction: Transaction): Promise<Records> {
  const damaged: Damaged = new Map();
  const read = <T>(name: StoreName, reader: Reader<T>): Promise<T[]> =>
    readStore(transaction, name, reader, damaged);
  const settings = new Map(await read('settings', (value, key) => [String(key), value] as const));
  const saves = await read('saves', readSave);
  const results = await read('results', readResult);
  const works = await read('works', readWorkRecord);
  const setAside = await read('damaged', (entry, id) =>
    v.is(setAsideSchema, entry) ? ([String(id), entry as SetAside] as const) : undefined,
  );
  return { settings, saves, results, works, damaged: new Map([...damaged, ...setAside]) };
}

async function readShared(transaction: Transaction): Promise<Shared> {
  const damaged: Damaged = new Map();
  const media = await readStore(transaction, 'media', readDetails, damaged);
  const known = new Set([...media.map(({ id }) => id), ...erasedMedia(await allRemovals(transaction))]);
  const blobs = (await transaction.objectStore('blobs').getAllKeys()).map(String);
  return { media, damaged, strayBlobs: blobs.filter((id) => !known.has(id)) };
}

/** Adds what `reader` refuses to `damaged`. */
async function readStore<T>(
  transaction: Transaction,
  name: StoreName,
  reader: Reader<T>,
  damaged: Damaged,
): Promise<T[]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.flatMap((key, index) => {
    const record = reader(values[index], key);
    if (!record) damaged.set(...unusable(name, key, values[index]));
    return record ? [record] : [];
  });
}
