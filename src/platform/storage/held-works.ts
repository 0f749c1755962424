// Works on their way to the database. They wait in memory, and in a note that outlives the page.
import { keepDamaged, setAside } from './damaged.ts';
import { attempt, requestPersistence, type Writing } from './database.ts';
import { wasErased } from './erasure.ts';
import { listNotes, parseJson } from './notes.ts';
import { isNewer, readRecord, recency } from './records.ts';
import { reportSaved, reportTrouble } from './trouble.ts';
import { unsavedIn } from './unsaved.ts';
import { isNewerThan, readWorkRecord, type WorkRecord, workSchema } from './work-records.ts';

/** The note is left at once, since a page may be killed with no warning and in the middle of a transaction. */
export function holdWork(database: string, record: WorkRecord): void {
  unsavedIn(database).works.set(record.id, record);
  if (wasErased()) return;
  try {
    localStorage.setItem(noteKey(database, record.id), JSON.stringify(record));
  } catch {
    // The transaction may still succeed, and an earlier edit must not be adopted after it.
    dropNote(noteKey(database, record.id));
  }
}

export function forgetWork(database: string, id: string): void {
  unsavedIn(database).works.delete(id);
  dropNote(noteKey(database, id));
}

/** Tells when another tab may have edited a work. A page in the back-forward cache hears nothing meanwhile. */
export function watchWork(database: string, id: string, onChange: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener(
    'storage',
    ({ key, newValue }) => newValue && key === noteKey(database, id) && onChange(),
    { signal },
  );
  addEventListener('pageshow', ({ persisted }) => persisted && onChange(), { signal });
  return () => listening.abort();
}

/** Moves the works that wait to the database, and gives those that it would not take, by id. Call it in turn. */
export async function settleWorks(database: string): Promise<Map<string, WorkRecord>> {
  const { works: held } = unsavedIn(database);
  const waiting = new Map(held);
  const damaged: [string, string][] = [];
  const notes = listNotes(database, 'work').filter(([key, text]) => {
    const note = parseJson(text);
    if (isNewer(note)) return false;
    const record = readRecord('work', workSchema, note);
    if (!record) damaged.push([key, text]);
    else if (!isOvertaken(record, waiting.get(record.id))) waiting.set(record.id, record);
    return true;
  });
  if (waiting.size + damaged.length === 0) return waiting;

  const write = async (transaction: Writing): Promise<Map<string, WorkRecord>> => {
    const refused = new Map<string, WorkRecord>();
    for (const [id, record] of waiting) if (!(await putWork(transaction, record))) refused.set(id, record);
    for (const [key, text] of damaged) await keepDamaged(transaction, 'notes', key, text);
    return refused;
  };
  const taken = new Map(held);
  const refused = await attempt('works', ['works', 'damaged'], 'readwrite', write, database);
  if (!refused) return waiting;
  // More may have been typed in the meantime.
  for (const [id, record] of taken) if (held.get(id) === record && !refused.has(id)) held.delete(id);
  for (const [key, text] of notes) if (localStorage.getItem(key) === text) dropNote(key);
  if (refused.size > 0) reportTrouble('newer', 'works');
  else reportSaved('works');
  requestPersistence();
  return refused;
}

/** False where a newer release's work has its place. */
async function putWork(transaction: Writing, record: WorkRecord): Promise<boolean> {
  const works = transaction.objectStore('works');
  const stored = await works.get(record.id);
  if (isNewerThan(stored, record)) return false;
  const known = readWorkRecord(stored, record.id);
  if (stored !== undefined && !known) await setAside(transaction, 'works', record.id);
  if (!isOvertaken(record, known)) await works.put(record, record.id);
  return true;
}

/** Whether another tab has edited the work since. */
function isOvertaken(record: WorkRecord, other: WorkRecord | undefined): boolean {
  return other !== undefined && recency(other.editedAt) > record.editedAt;
}

function noteKey(database: string, id: string): string {
  return `${database}:work:${id}`;
}

function dropNote(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then none was left.
  }
}
