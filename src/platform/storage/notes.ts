import * as v from 'valibot';
import { keepDamaged } from './damaged.ts';
import { wasErased } from './erasure.ts';
import { commit, holdResult, unsavedResults } from './ledger.ts';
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

const PREFIX = 'lianlian:note:';

const noteSchema = v.object({
  format: v.number(),
  base: v.string(),
  record: v.unknown(),
  results: v.array(v.unknown()),
});

/** A save that has not reached the database, and the stamp of the stored save that it continues. */
export interface Note {
  base: string;
  record: SaveRecord;
}

/** By slot, the saves that storage would not take. */
export const unsavedGames = new Map<string, Note>();

export function stampOf(record: SaveRecord | undefined): string {
  return record ? `${record.writer}:${record.revision}` : '';
}

/** Whether a note is later than the stored save, and nobody else has written in between. */
export function follows({ base, record }: Note, stored: SaveRecord | undefined): boolean {
  return stored?.writer === record.writer ? stored.revision < record.revision : stampOf(stored) === base;
}

/** A closing page has no time for a transaction, but localStorage is written at once. */
export function leaveNote(note: Note): void {
  if (wasErased()) return;
  const { slot, writer, format } = note.record;
  try {
    const text = JSON.stringify({ format, ...note, results: [...unsavedResults.values()] });
    localStorage.setItem(`${PREFIX}${slot}:${writer}`, text);
  } catch {
    // The last save in the database stands.
  }
}

/** The key and text of each note in localStorage. */
export function listNotes(): [string, string][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [key, localStorage.getItem(key) ?? '']);
  } catch {
    return [];
  }
}

/** Moves what waits in localStorage and in memory to the database, and gives the saves that still wait. */
export async function settle(): Promise<Note[]> {
  const notes = [...unsavedGames.values()];
  const damaged: [string, string][] = [];
  const texts = listNotes().filter(([, text]) => !isNewer(parseJson(text)));
  for (const [key, text] of texts) {
    const note = readNote(text);
    if (note) notes.push(note);
    else damaged.push([key, text]);
    note?.results.forEach(holdResult);
  }
  if (notes.length + damaged.length + unsavedResults.size === 0) return [];

  // Where two tabs continue the same save, the later note wins.
  notes.sort(({ record: a }, { record: b }) => b.savedAt - a.savedAt || b.revision - a.revision);
  const done = await commit('game', async (transaction) => {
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
    if (unsavedGames.get(note.record.slot) === note) unsavedGames.delete(note.record.slot);
  }
  for (const [key, text] of texts) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  return [...unsavedGames.values()];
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
