import { updateBest } from './bests.ts';
import { setAside } from './damaged.ts';
import { attempt, requestPersistence, type Writing } from './database.ts';
import { PLAYER_STORES } from './migrations.ts';
import { type Held, isNewer, type Result, readResult, resultRecord } from './records.ts';
import { reportSaved } from './trouble.ts';
import { unsavedIn } from './unsaved.ts';

/** The first result of a run is the one that counts. */
export function holdResult(database: string, result: Held): void {
  const { results } = unsavedIn(database);
  if (!results.has(result.id)) results.set(result.id, result);
}

/** Stores a result unless its run has one, which it can only give a name. Says whether it was new. */
export async function putResult(transaction: Writing, { renamed, ...result }: Held): Promise<boolean> {
  const results = transaction.objectStore('results');
  const stored = await results.get(result.id);
  if (isNewer(stored)) return false;
  const known = readResult(stored, result.id);
  if (known) {
    if (renamed || (!known.name && result.name))
      await results.put(resultRecord({ ...known, name: result.name }), result.id);
    return false;
  }
  if (stored !== undefined) {
    await setAside(transaction, 'results', result.id);
    // The cached best may have counted the damaged record.
    await transaction.objectStore('bests').delete([result.mode, result.variant]);
  }
  await results.put(resultRecord(result), result.id);
  return true;
}

/**
 * Runs `work` in one transaction with every unsaved result and setting. Gives undefined if that fails.
 * `isVoid` names the results to drop instead, going by what `work` found.
 */
export async function commit<T>(
  database: string,
  what: 'game' | 'result',
  work: (transaction: Writing) => Promise<T>,
  isVoid?: (result: Result, found: T) => boolean,
): Promise<{ value: T } | undefined> {
  const unsaved = unsavedIn(database);
  const results = [...unsaved.results.values()];
  const done = await attempt(
    results.length > 0 ? 'result' : what,
    PLAYER_STORES,
    'readwrite',
    async (transaction) => {
      const value = await work(transaction);
      for (const result of results) {
        if (!isVoid?.(result, value) && (await putResult(transaction, result)))
          await updateBest(transaction, result.mode, result.variant, [result]);
      }
      for (const [key, change] of unsaved.settings)
        await transaction.objectStore('settings').put(change, key);
      return { value };
    },
    database,
  );
  if (!done) return undefined;
  reportSaved(what);
  unsaved.settings.clear();
  reportSaved('settings');
  for (const result of results) {
    // A name may have been typed in the meantime.
    if (unsaved.results.get(result.id) === result) unsaved.results.delete(result.id);
    reportSaved('result');
    requestPersistence();
  }
  return done;
}
