import { deleteDB } from 'idb';
import type { Player } from '../players/current.ts';
import { listEveryone, putPlayer } from '../players/listing.ts';
import { setAside } from '../storage/damaged.ts';
import { requestPersistence, type Transaction, transact, type Writing } from '../storage/database.ts';
import { settleWorks } from '../storage/held-works.ts';
import {
  allMedia,
  filledIn,
  fits,
  MEDIA_LIMIT,
  type Media,
  readDetails,
  usageOf,
} from '../storage/media-records.ts';
import { PLAYER_STORES, STORES } from '../storage/migrations.ts';
import { settle } from '../storage/notes.ts';
import { DEVICE_DATABASE } from '../storage/own.ts';
import { FORMAT, isNewer, type Result } from '../storage/records.ts';
import { unsavedIn } from '../storage/unsaved.ts';
import { asideGame } from './aside.ts';
import { BackupError } from './error.ts';
import type { Backup, Part } from './format.ts';
import { type Arrival, type Match, matchPlayers } from './match.ts';
import { type Choices, type GamesPreview, mergeGames, previewGames } from './merge-games.ts';
import { mergeResults } from './merge-results.ts';
import { mergeWorks } from './merge-works.ts';
import { onSettledData } from './settled.ts';
import type { Formats } from './standing.ts';

/** What a backup holds, and what restoring it here would ask of the player. */
export interface Preview {
  createdAt: number;
  players: (Arrival & Pick<GamesPreview, 'clashes'>)[];
  /** Games in play. */
  games: number;
  results: number;
  works: number;
  pictures: number;
  faces: number;
  music: number;
  settings: number;
  /** Games that were set aside, and can be brought back. */
  aside: number;
  /** Records that will be kept but cannot be used. */
  damaged: number;
  /** Its music would join another piece that the device has. */
  secondMusic: boolean;
}

/** What a restore added. */
export interface Restored extends Counts {
  players: number;
  media: number;
}

interface Counts {
  games: number;
  results: number;
  works: number;
  /** Games in play, the device's or the backup's, that were set aside. */
  displaced: number;
}

/** Changes nothing. Throws a BackupError. */
export function previewRestore(backup: Backup, formats: Formats): Promise<Preview> {
  const { createdAt, parts, media } = backup;
  const count = (kind: string): number => media.filter((item) => item.kind === kind).length;
  const total = (of: (part: Part) => number): number => parts.reduce((sum, part) => sum + of(part), 0);
  const aside = total(({ damaged }) => [...damaged].filter(([id, entry]) => asideGame(id, entry)).length);
  return onSettledData(async () => {
    const players: Preview['players'] = [];
    let games = 0;
    for (const { part, player, joins, listed } of await matchPlayers(parts)) {
      const look = (transaction: Transaction): Promise<GamesPreview> =>
        previewGames(transaction, part, formats);
      // Looking must not make a database.
      const found =
        listed === 'new'
          ? {
              games: part.saves.filter(({ summary }) => summary.started && !summary.ended).length,
              clashes: [],
            }
          : await onRecordsOf(player, 'readonly', look);
      games += found.games;
      players.push({ player, joins, clashes: found.clashes });
    }
    const own = (await transact(['media'], 'readonly', allMedia)).filter(({ kind }) => kind === 'music');
    const isOther = ({ id, kind }: Media): boolean => kind === 'music' && !own.some((song) => song.id === id);
    return {
      createdAt,
      players,
      games,
      results: total(({ results }) => results.length),
      works: total(({ works }) => works.length),
      pictures: count('picture'),
      faces: count('face'),
      music: count('music'),
      settings: total(({ settings }) => settings.size),
      aside,
      damaged: total(({ damaged }) => damaged.size) - aside,
      secondMusic: own.length > 0 && media.some(isOther),
    };
  });
}

/**
 * Merges a backup into the device's data. `choices` are in the order of its players. Throws a BackupError.
 * No transaction spans two databases, so the device's goes first: it lists everyone, and a second restore then finds them.
 */
export function restoreBackup(
  backup: Backup,
  formats: Formats,
  choices: readonly Choices[] = [],
): Promise<Restored> {
  return onSettledData(async () => {
    const matches = await matchPlayers(backup.parts);
    const merge = async (transaction: Writing, match: Match): Promise<Counts> => {
      const results = await mergeResults(transaction, withLocalIds(match.part.results, matches));
      const works = await mergeWorks(transaction, match.part.works);
      await replaceSettings(transaction, match.part);
      const chosen = choices[matches.indexOf(match)] ?? {};
      return { results, works, ...(await mergeGames(transaction, match.part, formats, chosen)) };
    };
    const first = matches.find(({ player }) => player.database === DEVICE_DATABASE);
    const { media, counts } = await withNewPlayers(matches, async (transaction) => ({
      media: await mergeMedia(transaction, backup),
      counts: first ? [await merge(transaction, first)] : [],
    }));
    requestPersistence();
    for (const match of matches) {
      const own = (transaction: Writing): Promise<Counts> => merge(transaction, match);
      if (match !== first) counts.push(await onRecordsOf(match.player, 'readwrite', own).catch(asPartly));
      unsavedIn(match.player.database).settings.clear();
    }
    const total = (kind: keyof Counts): number => counts.reduce((sum, each) => sum + each[kind], 0);
    const arrived = matches.filter(
      ({ joins, listed, player }) => listed === 'new' || (!joins && (player.name || matches.length > 1)),
    );
    return {
      players: arrived.length,
      media,
      games: total('games'),
      results: total('results'),
      works: total('works'),
      displaced: total('displaced'),
    };
  });
}

/** Runs `work` in the transaction that lists the backup's players. */
async function withNewPlayers<T>(
  matches: readonly Match[],
  work: (transaction: Writing) => Promise<T>,
): Promise<T> {
  const fresh = matches.filter(({ listed }) => listed === 'new');
  try {
    // First, so that a kill in between leaves no child listed without their gate.
    for (const { player, part } of fresh)
      await onRecordsOf(player, 'readwrite', (transaction) => replaceSettings(transaction, part));
    await settle(DEVICE_DATABASE);
    await settleWorks(DEVICE_DATABASE);
    return await transact(STORES, 'readwrite', async (transaction) => {
      if (fresh.length > 0) await listEveryone(transaction);
      for (const { player, listed } of matches) if (listed !== 'as-is') await putPlayer(transaction, player);
      return work(transaction);
    });
  } catch (error) {
    for (const { player } of fresh) deleteDB(player.database).catch(console.warn);
    throw error;
  }
}

/** A result's variant may name players by id, as a Duel's does, and one who was joined by name has another here. */
function withLocalIds(results: readonly Result[], matches: readonly Match[]): Result[] {
  const localId = (word: string): string =>
    (word && matches.find(({ part }) => part.profile?.id === word)?.player.id) || word;
  return results.map((result) => ({ ...result, variant: result.variant.split(':').map(localId).join(':') }));
}

async function onRecordsOf<M extends 'readonly' | 'readwrite', T>(
  { database }: Player,
  mode: M,
  work: (transaction: Transaction<M>) => Promise<T>,
): Promise<T> {
  await settle(database);
  await settleWorks(database);
  return transact(PLAYER_STORES, mode, work, database);
}

function asPartly(error: unknown): never {
  console.warn(error);
  throw new BackupError('partly');
}

/** A setting that the backup lacks was at its first value there, and so returns to it here. */
async function replaceSettings(transaction: Writing, { settings }: Part): Promise<void> {
  const store = transaction.objectStore('settings');
  await store.clear();
  for (const [key, value] of settings) await store.put(value, key);
}

async function mergeMedia(transaction: Writing, backup: Backup): Promise<number> {
  const details = transaction.objectStore('media');
  const blobs = transaction.objectStore('blobs');
  const present = new Map((await allMedia(transaction)).map((item) => [item.id, item]));
  const usage = usageOf([...present.values(), ...backup.media.filter(({ id }) => !present.has(id))]);
  if (usage.total > MEDIA_LIMIT) throw new BackupError('over-limit', usage);

  let added = 0;
  for (const item of backup.media) {
    const stored = await details.get(item.id);
    const known = readDetails(stored, item.id);
    if (isNewer(stored)) continue;
    if (known && fits(await blobs.get(item.id), known)) {
      const filled = filledIn(known, item);
      if (filled !== known) await details.put({ ...filled, format: FORMAT }, item.id);
      continue;
    }
    if (stored !== undefined && !known) await setAside(transaction, 'media', item.id);
    await blobs.put(backup.blobs.get(item.id), item.id);
    await details.put({ ...item, format: FORMAT }, item.id);
    // A deck's own record is no picture.
    if (item.kind !== 'deck') added++;
  }
  return added;
}
