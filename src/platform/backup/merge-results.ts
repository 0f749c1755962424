import { updateBest } from '../storage/bests.ts';
import { collectAll } from '../storage/damaged.ts';
import type { Writing } from '../storage/database.ts';
import { putResult } from '../storage/ledger.ts';
import { branchOf, type Result, readResult, runOf } from '../storage/records.ts';

const BATCH = 200;

/** Gives how many were new. */
export async function mergeResults(transaction: Writing, results: readonly Result[]): Promise<number> {
  const byVariant = new Map<string, Result[]>();
  let added = 0;
  for (let start = 0; start < results.length; start += BATCH) {
    const batch = await Promise.all(
      results.slice(start, start + BATCH).map((result) => place(transaction, result)),
    );
    const isNew = await Promise.all(batch.map((result) => putResult(transaction, result)));
    for (const result of batch.filter((_, index) => isNew[index])) {
      const key = JSON.stringify([result.mode, result.variant]);
      if (!byVariant.has(key)) byVariant.set(key, []);
      byVariant.get(key)?.push(result);
      added++;
    }
  }
  for (const group of byVariant.values())
    await updateBest(transaction, group[0].mode, group[0].variant, group);
  return added;
}

/** The result under the id that it has, or will have, here. A run that ended on both devices keeps both endings. */
async function place(transaction: Writing, result: Result): Promise<Result> {
  const run = runOf(result.id);
  const branches = IDBKeyRange.bound(branchOf(run, ''), branchOf(run, '\uffff'));
  const store = transaction.objectStore('results');
  const first = readResult(await store.get(run), run);
  if (first && markOf(first) === markOf(result)) return { ...result, id: run };
  if (!first && run === result.id) return result;
  const kin = await collectAll(store, readResult, branches);
  const same = kin.find((other) => markOf(other) === markOf(result));
  const taken = run === result.id || kin.some(({ id }) => id === result.id);
  return { ...result, id: same?.id ?? (taken ? branchOf(run, markOf(result)) : result.id) };
}

function markOf({ date, ms, moves, score }: Result): string {
  return [date, ms, moves, score].join('-');
}
