import { loadPhotos } from '../../link/photos.ts';
import { linkFormat } from '../../link/save.ts';
import { duelFormat } from '../../modes/duel/save.ts';
import { loadOwnMusic } from '../../platform/audio/own-music.ts';
import {
  type Backup,
  eraseEverything,
  type Restored,
  readBackup,
  restoreBackup,
  writeBackup,
} from '../../platform/backup/index.ts';
import { loadSettings } from '../../platform/settings.ts';
import type { SaveFormat } from '../../platform/storage/saves.ts';
import { localDay } from '../../play/records.ts';
import { slideFormat } from '../../slide/save.ts';

const LINK_SLOTS = ['classic', 'animals', 'arcade', 'free', 'linked'];
const SLIDE_SLOTS = ['slide', 'slide-given'];

export function formatOf(slot: string): SaveFormat<unknown> | undefined {
  if (LINK_SLOTS.includes(slot) || /^(journey|daily-link|challenge-link)-/.test(slot)) return linkFormat;
  if (SLIDE_SLOTS.includes(slot) || /^(daily|challenge)-slide-/.test(slot)) return slideFormat;
  return slot === 'duel' ? duelFormat : undefined;
}

/** A slot or a version that this release does not know passes, to be kept for the release that does. */
export function checkSave(slot: string, version: number, game: unknown): boolean {
  const format = formatOf(slot);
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
  await reread();
  return restored;
}

export async function erase(): Promise<void> {
  await eraseEverything();
  await reread();
}

/** All that the page holds of the stored data between screens. */
async function reread(): Promise<void> {
  await loadSettings();
  await loadOwnMusic();
  await loadPhotos();
}
