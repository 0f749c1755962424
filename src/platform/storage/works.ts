// What a player has made in the Workshop. Storage does not know what a work holds.
import { collectAll, readChecked } from './damaged.ts';
import { inTurn, type Transaction, transact, type Writing } from './database.ts';
import { forgetWork, holdWork, settleWorks } from './held-works.ts';
import { listNotes, settle } from './notes.ts';
import { ownDatabase } from './own.ts';
import { FORMAT, isNewer, type Reader, recency, saveRecord } from './records.ts';
import { unsavedIn } from './unsaved.ts';
import { isNewerThan, readWorkRecord, type WorkRecord } from './work-records.ts';

export interface WorkFormat<T> {
  version: number;
  /** Throws when the data is damaged. `version` is the one it was saved in, never above the format's own. */
  parse(data: unknown, version: number): T;
}

export interface Kept<T> {
  id: string;
  editedAt: number;
  work: T;
}

/** It has no `kept` where the work comes from a newer release. */
interface Decoded<T> {
  kept?: Kept<T>;
}

/** The latest edited first. Those of a newer release are left out. */
export async function listWorks<T>(format: WorkFormat<T>): Promise<Kept<T>[]> {
  const works = [...(await load(format)).values()];
  return works.sort((a, b) => recency(b.editedAt) - recency(a.editedAt));
}

export async function readWork<T>(id: string, format: WorkFormat<T>): Promise<Kept<T> | undefined> {
  return (await load(format, IDBKeyRange.only(id))).get(id);
}

/** By database, the write that has not begun yet. */
const nextWrites = new Map<string, Promise<Map<string, WorkRecord>>>();

/**
 * Never rejects, and says whether it was stored. Of the edits that are waiting only the last is written.
 * `work` must be plain JSON data, and must not change once it has been handed over.
 */
export async function writeWork<T>(id: string, work: T, { version }: WorkFormat<T>): Promise<boolean> {
  const database = ownDatabase();
  holdWork(database, { format: FORMAT, id, version, editedAt: Date.now(), work });
  const write =
    nextWrites.get(database) ??
    inTurn(() => {
      nextWrites.delete(database);
      return settleWorks(database);
    });
  nextWrites.set(database, write);
  return !(await write).has(id);
}

/** Deletes a work and the save in `slot` together. The returned function puts both back. Both throw a StorageError. */
export function removeWork(id: string, slot: string): Promise<() => Promise<void>> {
  const database = ownDatabase();
  const change = <R>(work: (transaction: Writing) => Promise<R>): Promise<R> =>
    transact(['works', 'saves'], 'readwrite', work, database);
  return inTurn(async () => {
    // A full device still holds these in memory, and must let them be deleted.
    const heldSave = (await settle(database)).find(({ record }) => record.slot === slot)?.record;
    const heldWork = (await settleWorks(database)).get(id);
    const taken = await change(async (transaction) => {
      const [works, saves] = [transaction.objectStore('works'), transaction.objectStore('saves')];
      const [work, save] = await Promise.all([works.get(id), saves.get(slot)]);
      const staysAsNewer = heldWork ? isNewerThan(work, heldWork) : isNewer(work);
      if (!staysAsNewer) await works.delete(id);
      if (!isNewer(save)) await saves.delete(slot);
      return { work: heldWork ?? work, save: heldSave ? saveRecord(heldSave) : save };
    });
    const unsaved = unsavedIn(database);
    forgetWork(database, id);
    unsaved.games.delete(slot);
    for (const [key] of listNotes(database, `note:${slot}`)) localStorage.removeItem(key);

    return () =>
      inTurn(async () => {
        // The player has since been erased.
        if (unsavedIn(database) !== unsaved) return;
        await change(async (transaction) => {
          await putIfVacant(transaction, 'works', id, taken.work);
          await putIfVacant(transaction, 'saves', slot, taken.save);
        });
      });
  });
}

/** Whatever has been stored there since is later. */
async function putIfVacant(
  transaction: Writing,
  name: 'works' | 'saves',
  key: string,
  value: unknown,
): Promise<void> {
  const store = transaction.objectStore(name);
  if (value !== undefined && !(await store.count(key))) await store.put(value, key);
}

/** By id: the stored works in `range`, and all that storage has refused. */
function load<T>(format: WorkFormat<T>, range?: IDBKeyRange): Promise<Map<string, Kept<T>>> {
  const database = ownDatabase();
  const reader: Reader<Decoded<T>> = (stored, key) => decode(readWorkRecord(stored, key), format);
  const read = (transaction: Transaction, check: Reader<Decoded<T>>): Promise<Decoded<T>[]> =>
    collectAll(transaction.objectStore('works'), check, range);
  return inTurn(async () => {
    const waiting = [...(await settleWorks(database)).values()];
    const stored = (await readChecked('works', 'works', reader, read, database)) ?? [];
    const found = [...stored, ...waiting.map((record) => decode(record, format))];
    return new Map(found.flatMap((each) => (each?.kept ? [[each.kept.id, each.kept]] : [])));
  });
}

/** Gives undefined for a damaged work. */
function decode<T>(record: WorkRecord | undefined, format: WorkFormat<T>): Decoded<T> | undefined {
  if (!record) return undefined;
  const { id, editedAt, version, work } = record;
  if (version > format.version) return {};
  try {
    return { kept: { id, editedAt, work: format.parse(work, version) } };
  } catch {
    return undefined;
  }
}
