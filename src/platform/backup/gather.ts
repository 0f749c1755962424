import * as v from 'valibot';
import type { SetAside } from '../storage/damaged.ts';
import { inTurn, type Transaction, transact } from '../storage/database.ts';
import { unsavedResults } from '../storage/ledger.ts';
import { readDetails } from '../storage/media-records.ts';
import { STORES, type StoreName } from '../storage/migrations.ts';
import { follows, settle } from '../storage/notes.ts';
import { isNewer, type Reader, readResult, readSave } from '../storage/records.ts';
import { unsavedSettings } from '../storage/settings.ts';
import { type Records, setAsideSchema } from './format.ts';
import { checksum } from './pieces.ts';
import { toJson } from './text.ts';

export interface Gathered extends Records {
  /** The keys of blobs whose details are damaged or newer. */
  strayBlobs: string[];
}

/** Everything on the device at one moment, including what a full device holds only in memory. */
export function gather(): Promise<Gathered> {
  return inTurn(async () => {
    const notes = await settle();
    const records = await transact(STORES, 'readonly', readAll);
    const saves = new Map(records.saves.map((save) => [save.slot, save]));
    for (const note of notes) {
      const stored = saves.get(note.record.slot);
      if (!stored || follows(note, stored)) saves.set(note.record.slot, note.record);
    }
    const results = new Map(unsavedResults);
    for (const result of records.results) results.set(result.id, result);
    const settings = new Map([...records.settings, ...unsavedSettings]);
    return { ...records, settings, saves: [...saves.values()], results: [...results.values()] };
  });
}

/** A record that has not been set aside yet. Its id comes from its content, so backups never multiply it. */
export function unusable(store: string, key: IDBValidKey, value: unknown): [string, SetAside] {
  const id = `${store}/${key}/${checksum(new TextEncoder().encode(toJson(value)))}`;
  return [id, { store, key, reason: isNewer(value) ? 'newer' : 'damaged', at: Date.now(), value }];
}

async function readAll(transaction: Transaction): Promise<Gathered> {
  const damaged = new Map<string, SetAside>();

  async function readStore<T>(name: StoreName, reader: Reader<T>): Promise<T[]> {
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.flatMap((key, index) => {
      const record = reader(values[index], key);
      if (!record) damaged.set(...unusable(name, key, values[index]));
      return record ? [record] : [];
    });
  }

  const settings = new Map(await readStore('settings', (value, key) => [String(key), value] as const));
  const saves = await readStore('saves', readSave);
  const results = await readStore('results', readResult);
  const media = await readStore('media', readDetails);
  const setAside = await readStore('damaged', (entry, id) =>
    v.is(setAsideSchema, entry) ? ([String(id), entry as SetAside] as const) : undefined,
  );
  const described = new Set(media.map(({ id }) => id));
  const blobs = (await transaction.objectStore('blobs').getAllKeys()).map(String);
  const strayBlobs = blobs.filter((id) => !described.has(id));
  return { settings, saves, results, media, damaged: new Map([...damaged, ...setAside]), strayBlobs };
}
