import { collectAll, readChecked } from './damaged.ts';
import { inTurn } from './database.ts';
import { follows, settle, stampOf } from './notes.ts';
import { ownDatabase } from './own.ts';
import { readSave, recency, type SaveRecord, type Summary } from './records.ts';
import { decode, loadSave, type SaveFormat, Slot } from './slot.ts';

export type { Summary } from './records.ts';
export type { Save, SaveFormat, Slot } from './slot.ts';

export interface ListedSave {
  slot: string;
  summary: Summary;
  savedAt: number;
}

/** Never rejects: where storage fails, the slot lives in memory. */
export function openSlot<T>(name: string, format: SaveFormat<T>): Promise<Slot<T>> {
  return inTurn(async () => {
    const notes = await settle(ownDatabase());
    const loaded = await loadSave(name, format);
    for (const note of notes) {
      if (note.record.slot !== name || (loaded && !follows(note, loaded.record))) continue;
      const { save } = decode(note.record, name, format) ?? {};
      if (save) return new Slot(name, format, save, note.base, note.record);
    }
    return new Slot(name, format, loaded?.save, stampOf(loaded?.record));
  });
}

/** The games that have not ended, newest first. */
export async function listSaves(): Promise<ListedSave[]> {
  const records = await inTurn(async () => {
    const notes = await settle(ownDatabase());
    const stored = await readChecked('game', 'saves', readSave, (transaction, check) =>
      collectAll(transaction.objectStore('saves').index('unfinished'), check),
    );
    const latest = new Map<string, SaveRecord>(stored?.map((record) => [record.slot, record]));
    for (const note of notes) {
      const record = latest.get(note.record.slot);
      if (!record || follows(note, record)) latest.set(note.record.slot, note.record);
    }
    return [...latest.values()];
  });
  return records
    .filter(({ summary }) => !summary.ended)
    .map(({ slot, summary, savedAt }) => ({ slot, summary, savedAt }))
    .sort((a, b) => recency(b.savedAt) - recency(a.savedAt));
}
