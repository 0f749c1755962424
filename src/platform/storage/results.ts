import { bestFromResults, improve, noBest, readCachedBest, updateBest } from './bests.ts';
import { collect, collectAll, readChecked } from './damaged.ts';
import { attempt, inTurn, startingWith, type Transaction } from './database.ts';
import { commit } from './ledger.ts';
import { settle } from './notes.ts';
import { ownDatabase } from './own.ts';
import { type Best, isNewer, type Reader, type Result, readResult, recency } from './records.ts';
import { unsavedIn } from './unsaved.ts';

export type { Best, Result } from './records.ts';

/** The name is held at once, so that a page which closes before it is stored leaves it in its note. */
export function nameResult(result: Result, name: string): Promise<unknown> {
  const database = ownDatabase();
  unsavedIn(database).results.set(result.id, { ...result, name, renamed: true });
  return inTurn(() => settle(database));
}

export function findResult(id: string): Promise<Result | undefined> {
  return inTurn(async () => {
    const stored = await attempt('result', ['results'], 'readonly', (transaction) =>
      transaction.objectStore('results').get(id),
    );
    return readResult(stored, id) ?? unsavedIn(ownDatabase()).results.get(id);
  });
}

/** The leaderboard: ranked results by score, the earlier first on a tie. */
export async function topResults(mode: string, limit: number, database = ownDatabase()): Promise<Result[]> {
  const results = await findResults(database, 'top', 'next', limit, mode);
  return results
    .filter((result) => result.ranked)
    .sort((a, b) => b.score - a.score || a.date - b.date)
    .slice(0, limit);
}

/** Newest first. */
export async function recentResults(
  mode: string,
  limit: number,
  variant?: string,
  database = ownDatabase(),
): Promise<Result[]> {
  const index = variant === undefined ? 'recent' : 'variant';
  const results = await findResults(database, index, 'prev', limit, mode, variant);
  return results.sort((a, b) => recency(b.date) - recency(a.date)).slice(0, limit);
}

export async function hasResults(): Promise<boolean> {
  const first = await inTurn(() =>
    attempt('result', ['bests'], 'readonly', (transaction) =>
      transaction.objectStore('bests').getAllKeys(null, 1),
    ),
  );
  return unsavedIn(ownDatabase()).results.size > 0 || Boolean(first?.length);
}

/** One for each variant that has a result, won or not. */
export function listBests(mode: string, database = ownDatabase()): Promise<Best[]> {
  return findBests(database, mode);
}

export async function readBest(mode: string, variant: string): Promise<Best | undefined> {
  return (await findBests(ownDatabase(), mode, variant))[0];
}

function rangeOf(mode: string, variant: string | undefined): IDBKeyRange {
  return variant === undefined ? startingWith(mode) : startingWith(mode, variant);
}

/** Runs a read after the writes before it, with the matching results that exist only in memory. */
function withUnsaved<T>(
  database: string,
  mode: string,
  variant: string | undefined,
  read: (unsaved: Result[]) => Promise<T>,
): Promise<T> {
  return inTurn(async () => {
    await settle(database);
    const held = Array.from(
      unsavedIn(database).results.values(),
      ({ renamed: _, ...result }) => result,
    ).filter((result) => result.mode === mode && result.variant === (variant ?? result.variant));
    if (held.length === 0) return read([]);
    const count = (transaction: Transaction): Promise<number[]> =>
      Promise.all(held.map(({ id }) => transaction.objectStore('results').count(id)));
    const stored = await attempt('result', ['results'], 'readonly', count, database);
    return read(held.filter((_, index) => !stored?.[index]));
  });
}

function findResults(
  database: string,
  index: string,
  direction: IDBCursorDirection,
  limit: number,
  mode: string,
  variant?: string,
): Promise<Result[]> {
  const read = async (transaction: Transaction, check: Reader<Result>): Promise<Result[]> => {
    const results = transaction.objectStore('results').index(index);
    const range = rangeOf(mode, variant);
    if (limit === Infinity) return collectAll(results, check, range);
    if (direction === 'next') return collect(results.openCursor(range), check, limit);
    // Results from a clock set ahead come last, as `recency` has it.
    const now = [...range.lower, Date.now()];
    const parts = [IDBKeyRange.bound(range.lower, now), IDBKeyRange.bound(now, range.upper, true)];
    return (
      await Promise.all(parts.map((part) => collect(results.openCursor(part, direction), check, limit)))
    ).flat();
  };
  return withUnsaved(database, mode, variant, async (unsaved) => {
    const stored = await readChecked('result', 'results', readResult, read, database);
    return [...(stored ?? []), ...unsaved];
  });
}

function findBests(database: string, mode: string, variant?: string): Promise<Best[]> {
  const read = (transaction: Transaction): ReturnType<typeof readBests> =>
    readBests(transaction, mode, variant);
  return withUnsaved(database, mode, variant, async (unsaved) => {
    const stored = await attempt('result', ['bests', 'results'], 'readonly', read, database);
    if (stored?.damaged.length) {
      await commit(database, 'result', async (transaction) => {
        for (const name of stored.damaged) await updateBest(transaction, mode, name, []);
      });
    }
    const bests = new Map(stored?.bests.map((best) => [best.variant, best]));
    for (const result of unsaved) {
      bests.set(result.variant, improve(bests.get(result.variant) ?? noBest(mode, result.variant), result));
    }
    return [...bests.values()];
  });
}

async function readBests(
  transaction: Transaction,
  mode: string,
  only: string | undefined,
): Promise<{ bests: Best[]; damaged: string[] }> {
  const store = transaction.objectStore('bests');
  const range = rangeOf(mode, only);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const bests: Best[] = [];
  const damaged: string[] = [];
  for (const [index, key] of keys.entries()) {
    const variant = String((key as IDBValidKey[])[1]);
    const cached = readCachedBest(values[index], mode, variant);
    if (!cached && !isNewer(values[index])) damaged.push(variant);
    bests.push(cached ?? (await bestFromResults(transaction, mode, variant)));
  }
  return { bests, damaged };
}
