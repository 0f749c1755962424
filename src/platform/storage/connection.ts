import { type IDBPDatabase, openDB } from 'idb';

export const STORES = ['settings', 'saves', 'results', 'bests', 'media', 'blobs', 'damaged'] as const;
export type StoreName = (typeof STORES)[number];

/** Stored values are unknown until they have been validated. */
export type Stores = Record<
  StoreName,
  { key: IDBValidKey; value: unknown; indexes: Record<string, IDBValidKey> }
>;
export type Database = IDBPDatabase<Stores>;

const OPEN_PATIENCE_MS = 3000;

let connection: Promise<Database> | undefined;
let current: Database | undefined;
/** The stores of a transaction that hung. A new connection counts as open only once they answer. */
let stalled: StoreName[] = [];

/** The shared connection. It is forgotten when it closes or fails, so that the next call opens another. */
export function connect(): Promise<Database> {
  connection ??= new Promise((resolve, reject) => {
    // Safari can leave an open unanswered. Callers then fail at once, until it does answer.
    const timer = setTimeout(() => reject(new Error('The database did not open')), OPEN_PATIENCE_MS);
    open().then(
      (database) => {
        clearTimeout(timer);
        connection = Promise.resolve(database);
        resolve(database);
      },
      (error) => {
        clearTimeout(timer);
        connection = undefined;
        reject(error);
      },
    );
  });
  return connection;
}

export function disconnect(database: Database): void {
  database.close();
  if (database === current) current = connection = undefined;
}

/** After a transaction that hung, so that those behind it do not each wait as long. */
export function markStalled(stores: readonly StoreName[]): void {
  stalled = [...stores];
}

async function open(): Promise<Database> {
  const database: Database = await openDB<Stores>('lianlian', 1, {
    upgrade(created, _from, _to, transaction): void {
      // Keys lie outside the values, so a record can be found however damaged it is.
      for (const name of STORES) created.createObjectStore(name);
      transaction.objectStore('saves').createIndex('unfinished', 'unfinishedAt');
      const results = transaction.objectStore('results');
      results.createIndex('top', ['mode', 'standing', 'date']);
      results.createIndex('recent', ['mode', 'date']);
      results.createIndex('variant', ['mode', 'variant', 'date']);
      transaction.objectStore('media').createIndex('recent', ['kind', 'addedAt']);
      // A failed upgrade also fails the open, which reports it.
      transaction.done.catch(() => {});
    },
    blocking: () => disconnect(database),
    terminated: () => disconnect(database),
  });
  current = database;
  if (stalled.length > 0) {
    const probe = database.transaction(stalled, 'readwrite');
    await Promise.all([probe.objectStore(stalled[0]).getKey(''), probe.done]);
    stalled = [];
  }
  return database;
}
