import {
  type Backup,
  eraseEverything,
  type Restored,
  readBackup,
  restoreBackup,
  writeBackup,
} from '../platform/backup/index.ts';
import type { SaveFormat } from '../platform/storage/saves.ts';
import { linkFormat } from './link/save.ts';
import { localDay } from './records.ts';
import { loadSettings } from './settings.ts';

const LINK_SLOTS = ['classic', 'animals', 'arcade', 'free', 'linked', 'journey', 'daily'];

/** By slot. */
export const SAVE_FORMATS = new Map<string, SaveFormat<unknown>>(
  LINK_SLOTS.map((slot) => [slot, linkFormat]),
);

/** A slot or a version that this release does not know passes, to be kept for the release that does. */
export function checkSave(slot: string, version: number, game: unknown): boolean {
  const format = SAVE_FORMATS.get(slot);
  try {
    if (format && version <= format.version) format.parse(game, version);
    return true;
  } catch {
    return false;
  }
}

export async function makeBackup(): Promise<File> {
  const contents = await writeBackup();
  return new File([contents], `lianlian-${localDay(new Date())}.json`, { type: contents.type });
}

export function openBackup(file: Blob): Promise<Backup> {
  return readBackup(file, checkSave);
}

export async function restore(backup: Backup): Promise<Restored> {
  const restored = await restoreBackup(backup);
  await loadSettings();
  return restored;
}

export async function erase(): Promise<void> {
  await eraseEverything();
  await loadSettings();
}
