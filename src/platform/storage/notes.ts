import * as v from 'valibot';
import { keepDamaged } from './damaged.ts';
import { wasErased } from './erasure.ts';
import { commit, holdResult } from './ledger.ts';
import {
  type Held,
  heldSchema,
  isNewer,
  migrateRecord,
  readSave,
  type SaveRecord,
  saveRecord,
  saveSchema,
} from './records.ts';
import { type Note, unsavedIn } from './unsaved.ts';

const noteSchema = v.object({
  format: v.number(),
  base: v.string(),
  record: v.unknown(),
  results: v.array(v.unknown()),
});

export function stampOf(record: SaveRecord | undefined): string {
  return record ? `${record.writer}:${record.revision}` : '';
}

/** Whether a note is later than the stored save, and nobody else has written in between. */
export function follows({ base, record }: Note, stored: SaveRecord | undefined): boolean {
  return stored?.writer === record.writer ? stored.revision < record.revision : stampOf(stored) === base;
}

/** A closing page has no time for a transaction, but localStorage is written at once. */
export function leaveNote(database: string, note: Note): void {
  if (wasErased()) return;
  const { slot, writer, format } = note.record;
  try {
    const text = JSON.stringify({ format, ...note, results: [...unsavedIn(database).results.values()] });
    localStorage.setItem(`${database}:note:${slot}:${writer}`, text);
  } catch {
    // The last save in the database stands.
  }
}

/** The key and text of each note in localStorage: a save's, unless `kind` says otherwise. */
export function listNotes(database: string, kind = 'note'): [string, string][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${database}:${kind}:`));
    return keys.map((key) => [key, localStorage.getItem(key) ?? '']);
  } catch {
    return [];
  }
}

/** Moves what waits in localStorage and in memory to the database, and gives the saves that still wait. */
export async function settle(database: string): Promise<Note[]> {
  const { games, results } = unsavedIn(database);
  const notes = [...games.values()];
  const damaged: [string, string][] = [];
  const texts = listNotes(database).filter(([, text]) => !isNewer(parseJson(text)));
  for (const [key, text] of texts) {
    const note = readNote(text);
    if (note) notes.push(note);
    else damaged.push([key, text]);
    for (const result of note?.results ?? []) holdResult(database, result);
  }
  if (notes.length + damaged.length + results.size === 0) return [];

  // Where two tabs continue the same save, the later note wins.
  notes.sort(({ record: a }, { record: b }) => b.savedAt - a.savedAt || b.revision - a.revision);
  const done = await commit(database, 'game', async (transaction) => {
    const saves = transaction.objectStore('saves');
    const adopted: Note[] = [];
    for (const note of notes) {
      const { slot } = note.record;
      const stored = await saves.get(slot);
      const record = readSave(stored, slot);
      if ((stored !== undefined && !record) || !follows(note, record)) continue;
      await saves.put(saveRecord(note.record), slot);
      adopted.push(note);
    }
    for (const [key, text] of damaged) await keepDamaged(transaction, 'notes', key, text);
    return adopted;
  });
  if (!done) return notes;
  for (const note of done.value) {
    if (games.get(note.record.slot) === note) games.delete(note.record.slot);
  }
  for (const [key, text] of texts) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  return [...games.values()];
}

/** The page that left a note may have been running the release before this one. */
function readNote(text: string): (Note & { results: Held[] }) | undefined {
  try {
    const { format, base, record, results } = v.parse(noteSchema, JSON.parse(text));
    return {
      base,
      record: v.parse(saveSchema, migrateRecord('save', record, format)),
      results: results.map((result) => v.parse(heldSchema, migrateRecord('result', result, format))),
    };
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
