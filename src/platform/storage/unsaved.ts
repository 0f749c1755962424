import type { Held, SaveRecord } from './records.ts';
import type { WorkRecord } from './work-records.ts';

/** A save that has not reached the database, and the stamp of the stored save that it continues. */
export interface Note {
  base: string;
  record: SaveRecord;
}

/** What a database has not taken yet. Every later write to it tries them again. */
interface Unsaved {
  /** By slot. */
  games: Map<string, Note>;
  /** Results, and names for them. */
  results: Map<string, Held>;
  settings: Map<string, unknown>;
  /** By id. Only the reading and writing of works tries these again. */
  works: Map<string, WorkRecord>;
}

const byDatabase = new Map<string, Unsaved>();

export function unsavedIn(database: string): Unsaved {
  const unsaved = byDatabase.get(database) ?? {
    games: new Map(),
    results: new Map(),
    settings: new Map(),
    works: new Map(),
  };
  byDatabase.set(database, unsaved);
  return unsaved;
}

export function forgetUnsaved(database: string): void {
  byDatabase.delete(database);
}
