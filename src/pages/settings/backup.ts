import { loadPhotos } from '../../link/photos.ts';
import { MODES, ownerOf } from '../../modes/index.ts';
import { loadOwnMusic } from '../../platform/audio/own-music.ts';
import {
  type AsideGame,
  type Backup,
  bringBack,
  type Choices,
  eraseEverything,
  type Formats,
  listAside,
  type Preview,
  previewRestore,
  type Restored,
  readBackup,
  restoreBackup,
  writeBackup,
} from '../../platform/backup/index.ts';
import { loadSettings } from '../../platform/settings.ts';
import type { SaveFormat } from '../../platform/storage/saves.ts';
import { localDay } from '../../play/records.ts';

export async function formatOf(slot: string): Promise<SaveFormat<unknown> | undefined> {
  return ownerOf(slot)?.slots.format();
}

async function loadFormats(): Promise<Formats> {
  const all = MODES.flatMap(({ slots, fixed }) => slots.map((each) => ({ ...each, fixed })));
  const formats = await Promise.all(all.map(async ({ format, fixed }) => ({ ...(await format()), fixed })));
  return (slot) => formats[all.findIndex(({ names }) => names.test(slot))];
}

/** A slot or a version that this release does not know passes, to be kept for the release that does. */
export async function checkSave(slot: string, version: number, game: unknown): Promise<boolean> {
  // Outside the `try`: code that fails to load says nothing against the save.
  const format = await formatOf(slot);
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

export async function preview(backup: Backup): Promise<Preview> {
  return previewRestore(backup, await loadFormats());
}

export async function restore(backup: Backup, choices?: Choices): Promise<Restored> {
  const restored = await restoreBackup(backup, await loadFormats(), choices);
  await reread();
  return restored;
}

export async function readAside(): Promise<AsideGame[]> {
  return listAside(await loadFormats());
}

export async function bringGameBack({ id }: AsideGame): Promise<void> {
  await bringBack(id, await loadFormats());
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
