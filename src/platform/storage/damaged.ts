import { newId } from '../../lib/random.ts';
import { attempt, type Transaction, type Writing } from './database.ts';
import type { StoreName } from './migrations.ts';
import { isNewer, type Reader } from './records.ts';
import { reportTrouble, type Trouble } from './trouble.ts';

/** A record that the app cannot use, kept in case a person or a later release can. */
export interface SetAside {
  store: string;
  key: unknown;
  reason: 'damaged' | 'newer' | 'displaced';
  at: number;
  value: unknown;
}

export async function setAside(transaction: Writing, store: StoreName, key: IDBValidKey): Promise<void> {
  const source = transaction.objectStore(store);
  const value = await source.get(key);
  await keepDamaged(transaction, store, key, value);
  await source.delete(key);
}

export async function keepDamaged(
  transaction: Writing,
  store: string,
  key: unknown,
  value: unknown,
): Promise<void> {
  const entry: SetAside = { store, key, reason: 'damaged', at: Date.now(), value };
  await transaction.objectStore('damaged').put(entry, newId());
}

/**
 * Reads from one store, giving undefined if storage fails. Records that `check` refuses are set aside
 * afterwards, in a transaction of their own, so that the rest still load when there is no room to write.
 */
export async function readChecked<R, T>(
  what: Trouble['what'],
  store: StoreName,
  reader: Reader<R>,
  work: (transaction: Transaction<'readonly'>, check: Reader<R>) => Promise<T>,
  database?: string,
): Promise<T | undefined> {
  const suspects: IDBValidKey[] = [];
  const read = (transaction: Transaction<'readonly'>): Promise<T> =>
    work(transaction, (stored, key) => {
      const record = reader(stored, key);
      if (!record && stored !== undefined && !isNewer(stored)) suspects.push(key);
      return record;
    });
  const clearUp = async (transaction: Writing): Promise<void> => {
    for (const key of suspects) {
      // Another tab may have replaced it meanwhile.
      const stored = await transaction.objectStore(store).get(key);
      if (stored === undefined || isNewer(stored) || reader(stored, key)) continue;
      await setAside(transaction, store, key);
    }
  };
  const found = await attempt(what, [store], 'readonly', read, database);
  if (suspects.length > 0) {
    reportTrouble('damaged', what);
    await attempt(what, [store, 'damaged'], 'readwrite', clearUp, database);
  }
  return found;
}

interface Cursor {
  primaryKey: IDBValidKey;
  value: unknown;
  continue(): Promise<Cursor | null>;
}

/** Follows a cursor until it has `limit` valid records. */
export async function collect<R>(
  start: Promise<Cursor | null>,
  check: Reader<R>,
  limit = Infinity,
): Promise<R[]> {
  const records: R[] = [];
  for (let cursor = await start; cursor && records.length < limit; cursor = await cursor.continue()) {
    const record = check(cursor.value, cursor.primaryKey);
    if (record) records.push(record);
  }
  return records;
}

interface Source {
  getAllKeys(range?: IDBKeyRange): Promise<IDBValidKey[]>;
  getAll(range?: IDBKeyRange): Promise<unknown[]>;
}

/** Every valid record in a range, in two requests where a cursor makes one for each. */
export async function collectAll<R>(source: Source, check: Reader<R>, range?: IDBKeyRange): Promise<R[]> {
  const [keys, values] = await Promise.all([source.getAllKeys(range), source.getAll(range)]);
  return keys.flatMap((key, index) => check(values[index], key) ?? []);
}
