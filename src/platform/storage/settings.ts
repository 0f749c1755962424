import { collect } from './damaged.ts';
import { attempt, inTurn, type Transaction, type Writing } from './database.ts';
import { ownDatabase } from './own.ts';
import { reportSaved } from './trouble.ts';
import { unsavedIn } from './unsaved.ts';

/** The values are as stored: the caller knows what each may be, and checks it. */
export function readSettings(database = ownDatabase()): Promise<Record<string, unknown>> {
  const read = (transaction: Transaction): Promise<(readonly [string, unknown])[]> =>
    collect(transaction.objectStore('settings').openCursor(), (value, key) => [String(key), value] as const);
  return inTurn(async () => {
    const stored = await attempt('settings', ['settings'], 'readonly', read, database);
    return Object.fromEntries([...(stored ?? []), ...unsavedIn(database).settings]);
  });
}

export function writeSetting(key: string, value: unknown): Promise<void> {
  const database = ownDatabase();
  return inTurn(async () => {
    const { settings } = unsavedIn(database);
    settings.set(key, value);
    const write = async (transaction: Writing): Promise<true> => {
      for (const [name, change] of settings) await transaction.objectStore('settings').put(change, name);
      return true;
    };
    if (!(await attempt('settings', ['settings'], 'readwrite', write, database))) return;
    settings.clear();
    reportSaved('settings');
  });
}
