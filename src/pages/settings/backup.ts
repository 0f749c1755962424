import { loadPhotos } from '../../link/photos.ts';
import { MODES, ownerOf } from '../../modes/index.ts';
import { loadOwnMusic } from '../../platform/audio/own-music.ts';
import {
  type AsideGame,
  type Backup,
  bringBack,
  type Choices,
  type Formats,
  joinRecords,
  listAside,
  type Preview,
  previewRestore,
  type Restored,
  readBackup,
  restoreBackup,
  writeBackup,
} from '../../platform/backup/index.ts';
import { loadPlayers } from '../../platform/players/current.ts';
import type { Removal } from '../../platform/players/removals.ts';
import { eraseEverything } from '../../platform/players/remove.ts';
import { undoRemoval } from '../../platform/players/undo.ts';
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

export async function restore(backup: Backup, choices?: readonly Choices[]): Promise<Restored> {
  try {
    return await restoreBackup(backup, await loadFormats(), choices);
  } finally {
    // Also after a restore that failed half-way.
    await loadPlayers();
    await rereadMedia();
  }
}

export async function readAside(): Promise<AsideGame[]> {
  return listAside(await loadFormats());
}

export async function bringGameBack({ id }: AsideGame): Promise<void> {
  await bringBack(id, await loadFormats());
}

/** Undoes a removal or an erasure. */
export async function bringPlayersBack(removal: Removal): Promise<void> {
  const formats = await loadFormats();
  await undoRemoval(removal, (from, into) => joinRecords(from, into, formats));
  await rereadMedia();
}

export async function erase(atOnce: boolean): Promise<void> {
  await eraseEverything(atOnce);
  await rereadMedia();
}

/** All that the page holds of the device's media between screens. */
async function rereadMedia(): Promise<void> {
  await loadOwnMusic();
  await loadPhotos();
}
