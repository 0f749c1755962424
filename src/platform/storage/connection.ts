import { type IDBPDatabase, openDB } from 'idb';
import { DATABASE_STEPS, type DatabaseStep, type StoreName, type Stores } from './migrations.ts';

export type Database = IDBPDatabase<Stores>;

const OPEN_PATIENCE_MS = 3000;

interface Line {
  connection?: Promise<Database>;
  current?: Database;
  /** The stores of a transaction that hung. A new connection counts as open only once they answer. */
  stalled?: StoreName[];
}

/** By the database's name. */
const lines: Partial<Record<string, Line>> = {};

function lineTo(name: string): Line {
  lines[name] ??= {};
  return lines[name];
}

/** The shared connection. It is forgotten when it closes or fails, so that the next call opens another. */
export function connect(name: string): Promise<Database> {
  const line = lineTo(name);
  line.connection ??= new Promise((resolve, reject) => {
    // Safari can leave an open unanswered. Callers then fail at once, until it does answer.
    const timer = setTimeout(() => reject(new Error('The database did not open')), OPEN_PATIENCE_MS);
    open(name, line).then(
      (database) => {
        clearTimeout(timer);
        line.connection = Promise.resolve(database);
        resolve(database);
      },
      (error) => {
        clearTimeout(timer);
        line.connection = undefined;
        reject(error);
      },
    );
  });
  return line.connection;
}

export function disconnect(database: Database): void {
  database.close();
  const line = lineTo(database.name);
  if (database === line.current) line.current = line.connection = undefined;
}

/** After a transaction that hung, so that those behind it do not each wait as long. */
export function markStalled(name: string, stores: readonly StoreName[]): void {
  lineTo(name).stalled = [...stores];
}

async function open(name: string, line: Line): Promise<Database> {
  const database: Database = await openDB<Stores>(name, DATABASE_STEPS.length, {
    upgrade: (opening, from, _to, transaction) => void upgrade(from, opening, transaction),
    blocking: () => disconnect(database),
    terminated: () => disconnect(database),
  });
  line.current = database;
  const { stalled } = line;
  if (stalled) {
    const probe = database.transaction(stalled, 'readwrite');
    await Promise.all([probe.objectStore(stalled[0]).getKey(''), probe.done]);
    line.stalled = undefined;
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
