import { collectAll, setAside } from '../storage/damaged.ts';
import type { Writing } from '../storage/database.ts';
import { isNewer, recency } from '../storage/records.ts';
import { isNewerThan, readWorkRecord, type WorkRecord } from '../storage/work-records.ts';
import { checksum } from './pieces.ts';

/** Gives how many were new. Of two that differ under one id, the later keeps it, and the other becomes a copy. */
export async function mergeWorks(transaction: Writing, works: readonly WorkRecord[]): Promise<number> {
  let added = 0;
  for (const record of works) if (await place(transaction, record)) added++;
  return added;
}

/** The id comes from the content, so that a second restore finds the copy that the first one made. */
export function asCopy(record: WorkRecord): WorkRecord {
  const mark = checksum(new TextEncoder().encode(contentOf(record))).toString(36);
  return { ...record, id: `${record.id}-${mark}` };
}

async function place(transaction: Writing, record: WorkRecord): Promise<boolean> {
  const { id } = record;
  const store = transaction.objectStore('works');
  const stored = await store.get(id);
  const ours = readWorkRecord(stored, id);
  if (!ours && !isNewer(stored)) {
    if (stored !== undefined) await setAside(transaction, 'works', id);
    await store.put(record, id);
    return true;
  }
  const copies = await collectAll(store, readWorkRecord, IDBKeyRange.bound(`${id}-`, `${id}-\uffff`));
  const content = contentOf(record);
  if ([ours, ...copies].some((other) => other && contentOf(other) === content)) return false;
  if (!ours || isNewerThan(stored, record) || recency(record.editedAt) <= recency(ours.editedAt))
    return place(transaction, asCopy(record));
  await place(transaction, asCopy(ours));
  await store.put(record, id);
  return true;
}

/** The order of keys does not matter in a backup. */
function contentOf({ version, work }: WorkRecord): string {
  return JSON.stringify([version, work], (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
