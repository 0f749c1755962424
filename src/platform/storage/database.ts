import type { IDBPTransaction } from 'idb';
import { connect, type Database, disconnect, markStalled } from './connection.ts';
import { wasErased } from './erasure.ts';
import { DEVICE_STORES, type StoreName, type Stores } from './migrations.ts';
import { DEVICE_DATABASE, ownDatabase } from './own.ts';
import { unlessStalled } from './stall.ts';
import { reportTrouble, type Trouble } from './trouble.ts';

type Mode = 'readonly' | 'readwrite';
export type Transaction<M extends Mode = Mode> = IDBPTransaction<Stores, StoreName[], M>;
export type Writing = Transaction<'readwrite'>;

export class StorageError extends Error {
  readonly problem: 'refused' | 'full' | 'newer';
  /** Whether the database opened at all. */
  readonly opened: boolean;
  readonly cause: unknown;

  constructor(cause: unknown, opened: boolean) {
    const name = (cause as Error | null)?.name;
    const problem = name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'refused';
    super(`Storage is ${problem}`);
    this.cause = cause;
    this.problem = problem;
    this.opened = opened;
  }
}

/**
 * Runs `work` in one transaction, all or nothing, and throws a StorageError if the browser fails it.
 * iOS drops or hangs connections in the background, so `work` gets a second run on a new one: it must change
 * nothing outside the transaction, and await nothing but its requests.
 */
export async function transact<M extends Mode, T>(
  stores: readonly StoreName[],
  mode: M,
  work: (transaction: Transaction<M>) => Promise<T>,
  name = usualDatabase(stores),
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    let database: Database | undefined;
    let transaction: Transaction<M> | undefined;
    try {
      // Opening would make a deleted database anew.
      if (!wasErased()) database = await connect(name);
      // The page is about to start afresh.
      if (!database || wasErased()) return await new Promise(() => {});
      transaction = database.transaction([...stores], mode);
      return (await unlessStalled(transaction, Promise.all([work(transaction), transaction.done])))[0];
    } catch (error) {
      const cause = transaction?.error ?? error;
      try {
        transaction?.abort();
      } catch {
        // It has already ended.
      }
      if (database && !(cause instanceof DOMException)) throw cause;
      if ((cause as Error | null)?.name === 'TimeoutError') markStalled(name, stores);
      const failure = new StorageError(cause, database !== undefined);
      if (failure.problem !== 'refused') throw failure;
      if (database) disconnect(database);
      if (attempt === 2) throw failure;
    }
  }
}

function usualDatabase(stores: readonly StoreName[]): string {
  return DEVICE_STORES.some((store) => stores.includes(store)) ? DEVICE_DATABASE : ownDatabase();
}

/** Like `transact`, but a failure is reported as trouble, and gives undefined. */
export async function attempt<M extends Mode, T>(
  what: Trouble['what'],
  stores: readonly StoreName[],
  mode: M,
  work: (transaction: Transaction<M>) => Promise<T>,
  name?: string,
): Promise<T | undefined> {
  try {
    return await transact(stores, mode, work, name);
  } catch (error) {
    if (error instanceof StorageError) reportTrouble(error.problem, error.opened ? what : 'everything');
    else reportTrouble('refused', what);
    return undefined;
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs tasks in the order asked, even across a retry, so that a read sees the writes before it. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(task);
  lastTurn = turn.catch(() => {});
  return turn;
}

/** Every compound key that begins with `prefix`: an array sorts after any number or string. */
export function startingWith(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

let askedToPersist = false;

/** Firefox asks the player, so this waits until there is something worth keeping. */
export function requestPersistence(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
