import { collect } from './damaged.ts';
import { attempt, inTurn } from './database.ts';
import { reportSaved } from './trouble.ts';

/** Changes that storage has not taken yet. Each later write tries them again. */
export const unsavedSettings = new Map<string, unknown>();

/** The values are as stored: the caller knows what each may be, and checks it. */
export function readSettings(): Promise<Record<string, unknown>> {
  return inTurn(async () => {
    const stored = await attempt('settings', ['settings'], 'readonly', (transaction) =>
      collect(
        transaction.objectStore('settings').openCursor(),
        (value, key) => [String(key), value] as const,
      ),
    );
    return Object.fromEntries([...(stored ?? []), ...unsavedSettings]);
  });
}

export function writeSetting(key: string, value: unknown): Promise<void> {
  return inTurn(async () => {
    unsavedSettings.set(key, value);
    const saved = await attempt('settings', ['settings'], 'readwrite', async (transaction) => {
      for (const [name, change] of unsavedSettings)
        await transaction.objectStore('settings').put(change, name);
      return true;
    });
    if (!saved) return;
    unsavedSettings.clear();
    reportSaved('settings');
  });
}
