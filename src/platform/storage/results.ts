import { bestFromResults, improve, noBest, readCachedBest, updateBest } from './bests.ts';
import { collect, collectAll, readChecked } from './damaged.ts';
import { attempt, inTurn, startingWith, type Transaction } from './database.ts';
import { commit, unsavedResults } from './ledger.ts';
import { settle } from './notes.ts';
import { type Best, isNewer, type Result, readResult, recency } from './records.ts';

export type { Best, Result } from './records.ts';

/** The name is held at once, so that a page which closes before it is stored leaves it in its note. */
export function nameResult(result: Result, name: string): Promise<unknown> {
  unsavedResults.set(result.id, { ...result, name, renamed: true });
  return inTurn(settle);
}

export function findResult(id: string): Promise<Result | undefined> {
  return inTurn(async () => {
    const stored = await attempt('result', ['results'], 'readonly', (transaction) =>
      transaction.objectStore('results').get(id),
    );
    return readResult(stored, id) ?? unsavedResults.get(id);
  });
}

/** The leaderboard: ranked results by score, the earlier first on a tie. */
export async function topResults(mode: string, limit: number): Promise<Result[]> {
  const results = await findResults('top', 'next', limit, mode);
  return results
    .filter((result) => result.ranked)
    .sort((a, b) => b.score - a.score || a.date - b.date)
    .slice(0, limit);
}

/** Newest first. */
export async function recentResults(mode: string, limit: number, variant?: string): Promise<Result[]> {
  const index = variant === undefined ? 'recent' : 'variant';
  const results = await findResults(index, 'prev', limit, mode, variant);
  return results.sort((a, b) => recency(b.date) - recency(a.date)).slice(0, limit);
}

export async function hasResults(): Promise<boolean> {
  const first = await inTurn(() =>
    attempt('result', ['bests'], 'readonly', (transaction) =>
      transaction.objectStore('bests').getAllKeys(null, 1),
    ),
  );
  return unsavedResults.size > 0 || Boolean(first?.length);
}

/** One for each variant that has a result, won or not. */
export function listBests(mode: string): Promise<Best[]> {
  return findBests(mode);
}

export async function readBest(mode: string, variant: string): Promise<Best | undefined> {
  return (await findBests(mode, variant))[0];
}

function rangeOf(mode: string, variant: string | undefined): IDBKeyRange {
  return variant === undefined ? startingWith(mode) : startingWith(mode, variant);
}

/** Runs a read after the writes before it, with the matching results that exist only in memory. */
function withUnsaved<T>(
  mode: string,
  variant: string | undefined,
  read: (unsaved: Result[]) => Promise<T>,
): Promise<T> {
  return inTurn(async () => {
    await settle();
    const held = Array.from(unsavedResults.values(), ({ renamed: _, ...result }) => result).filter(
      (result) => result.mode === mode && result.variant === (variant ?? result.variant),
    );
    if (held.length === 0) return read([]);
    const stored = await attempt('result', ['results'], 'readonly', (transaction) =>
      Promise.all(held.map(({ id }) => transaction.objectStore('results').count(id))),
    );
    return read(held.filter((_, index) => !stored?.[index]));
  });
}

function findResults(
  index: string,
  direction: IDBCursorDirection,
  limit: number,
  mode: string,
  variant?: string,
): Promise<Result[]> {
  return withUnsaved(mode, variant, async (unsaved) => {
    const stored = await readChecked('result', 'results', readResult, async (transaction, check) => {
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
    });
    return [...(stored ?? []), ...unsaved];
  });
}

function findBests(mode: string, variant?: string): Promise<Best[]> {
  return withUnsaved(mode, variant, async (unsaved) => {
    const stored = await attempt('result', ['bests', 'results'], 'readonly', (transaction) =>
      readBests(transaction, mode, variant),
    );
    if (stored?.damaged.length) {
      await commit('result', async (transaction) => {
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
