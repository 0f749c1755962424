import { type IDBPDatabase, openDB } from 'idb';
import { DATABASE_STEPS, type DatabaseStep, type StoreName, type Stores } from './migrations.ts';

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
  const database: Database = await openDB<Stores>('lianlian', DATABASE_STEPS.length, {
    upgrade: (opening, from, _to, transaction) => void upgrade(from, opening, transaction),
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

/** All in one transaction: if any step fails, the database stays as it was, and the open reports it. */
async function upgrade(from: number, ...[database, transaction]: Parameters<DatabaseStep>): Promise<void> {
  transaction.done.catch(() => {});
  try {
    for (const step of DATABASE_STEPS.slice(from)) await step(database, transaction);
  } catch {
    if (!transaction.error) transaction.abort();
  }
}
