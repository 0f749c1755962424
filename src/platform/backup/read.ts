import * as v from 'valibot';
import { yieldToBrowser } from '../../lib/yield.ts';
import { MAX_PLAYERS } from '../players/current.ts';
import { BackupError } from './error.ts';
import {
  APP,
  BACKUP_LIMIT,
  type Backup,
  type BackupFile,
  damagedBytes,
  headerSchema,
  type Part,
  readFile,
  saveSetAside,
  VERSION,
} from './format.ts';
import { decodePiece } from './pieces.ts';
import { JsonSplitter } from './splitter.ts';

const SLICE_BYTES = 512 * 1024;

export type CheckSave = (slot: string, version: number, game: unknown) => boolean | Promise<boolean>;

/**
 * Checks a whole file and changes nothing; throws a BackupError. A game that `checkSave` refuses joins
 * the damaged records: it may have been damaged before the backup was written, which must still restore.
 */
export async function readBackup(file: Blob, checkSave: CheckSave): Promise<Backup> {
  if (file.size > BACKUP_LIMIT) throw new BackupError('too-large');
  const json = await readJson(file);
  if (!v.is(headerSchema, json)) throw new BackupError('not-a-backup');
  if (typeof json.version === 'number' && json.version > VERSION) throw new BackupError('newer');
  return assemble(readFile(json), checkSave);
}

async function readJson(file: Blob): Promise<unknown> {
  const splitter = new JsonSplitter((record) => decodePiece(record) ?? record);
  const [first, second] = new Uint8Array(await readSlice(file, 0, 2));
  const mark = (first << 8) | second;
  const decoder = new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8', {
    fatal: true,
  });
  let begun = false;
  try {
    for (let start = 0; start < file.size; start += SLICE_BYTES) {
      let text = decoder.decode(await readSlice(file, start, SLICE_BYTES), { stream: true });
      if (!begun) text = text.trimStart();
      if (!begun && text && !text.startsWith('{')) throw new BackupError('not-a-backup');
      begun ||= text !== '';
      splitter.push(text);
    }
    if (!begun) throw new BackupError('empty');
    if (splitter.unclosed) throw new BackupError('cut-off');
    return splitter.finish();
  } catch (error) {
    if (error instanceof BackupError) throw error;
    const isOurs = (splitter.outline || (await file.slice(0, 100).text())).includes(`"${APP}"`);
    throw new BackupError(isOurs ? 'damaged' : 'not-a-backup');
  }
}

/** A file in a cloud folder, or one changed since it was chosen, may not be readable. */
async function readSlice(file: Blob, start: number, length: number): Promise<ArrayBuffer> {
  try {
    return await file.slice(start, start + length).arrayBuffer();
  } catch {
    throw new BackupError('unreadable');
  }
}

async function assemble(file: BackupFile, checkSave: CheckSave): Promise<Backup> {
  const keyLists = [
    file.players.flatMap(({ id }) => id || []),
    file.saves.map(({ player, slot }) => `${player}/${slot}`),
    file.results.map(({ player, id }) => `${player}/${id}`),
    file.works.map(({ player, id }) => `${player}/${id}`),
    file.media.map(({ id }) => id),
  ];
  if (keyLists.some((keys) => new Set(keys).size < keys.length) || file.players.length > MAX_PLAYERS)
    throw new BackupError('damaged');

  const pieces = new Map<string, Uint8Array[]>();
  for (const { of, bytes } of file.pieces) {
    if (!pieces.has(of)) pieces.set(of, []);
    pieces.get(of)?.push(bytes);
  }
  const media: Backup['media'] = [];
  const blobs: Backup['blobs'] = new Map();
  for (const { thumbnailSize, ...details } of file.media) {
    blobs.set(details.id, await join(details.size, pieces.get(`media/${details.id}`)));
    if (thumbnailSize === undefined) media.push(details);
    else
      media.push({ ...details, thumbnail: await join(thumbnailSize, pieces.get(`thumbnail/${details.id}`)) });
  }
  return { createdAt: file.createdAt, parts: await divide(file, pieces, checkSave), media, blobs };
}

/** Gives each player their records. */
async function divide(
  file: BackupFile,
  pieces: Map<string, Uint8Array[]>,
  checkSave: CheckSave,
): Promise<Part[]> {
  const parts = (file.players.length > 0 ? file.players : [undefined]).map(
    (profile): Part => ({
      profile,
      settings: new Map(),
      saves: [],
      results: [],
      works: [],
      damaged: new Map(),
    }),
  );
  const partOf = (player: number): Part => {
    if (!parts[player]) throw new BackupError('damaged');
    return parts[player];
  };
  for (const { player, key, value } of file.settings) partOf(player).settings.set(key, value);
  for (const { player, ...result } of file.results) partOf(player).results.push(result);
  for (const { player, ...work } of file.works) partOf(player).works.push(work);
  for (const { player, id, size, ...entry } of file.damaged) {
    const value = size === undefined ? entry.value : await join(size, pieces.get(damagedBytes(player, id)));
    partOf(player).damaged.set(id, { ...entry, key: entry.key, value });
  }
  for (const { player, ...save } of file.saves) {
    if (await checkSave(save.slot, save.version, save.game)) partOf(player).saves.push(save);
    else partOf(player).damaged.set(...saveSetAside(save, 'damaged'));
  }
  return parts;
}

async function join(size: number, pieces: Uint8Array[] = []): Promise<ArrayBuffer> {
  if (pieces.reduce((sum, piece) => sum + piece.length, 0) !== size) throw new BackupError('damaged');
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
    await yieldToBrowser();
  }
  return whole.buffer;
}
