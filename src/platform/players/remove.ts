// Removing a player, and erasing everything. Each changes the list in one transaction, and moves no player's records,
// so a kill leaves it done or not done. Both throw a PlayerError.
import { inTurn, StorageError, transact, type Writing } from '../storage/database.ts';
import { announceErasure } from '../storage/erasure.ts';
import { DEVICE_STORES, STORES } from '../storage/migrations.ts';
import { settle } from '../storage/notes.ts';
import { DEVICE_DATABASE } from '../storage/own.ts';
import { allPlayers } from '../storage/player-records.ts';
import { removedMedia } from '../storage/removed-media.ts';
import { trouble } from '../storage/trouble.ts';
import { loadPlayers, type Player, players } from './current.ts';
import { asPlayerError, PlayerError } from './error.ts';
import { listEveryone, newPlayer, putPlayer, unlist } from './listing.ts';
import { allRemovals, putRemoval } from './removals.ts';
import { destroy, forgetWaiting, sweep } from './sweep.ts';

const UNDO_MS = 7 * 24 * 60 * 60 * 1000;

/** What is shared stays, even where its database was this player's. */
export function removePlayer(player: Player, atOnce: boolean): Promise<void> {
  const remove = async (transaction: Writing): Promise<Player[]> => {
    const everyone = await allPlayers(transaction);
    const gone = everyone.filter(({ database }) => database === player.database);
    if (gone.length === everyone.length) throw new PlayerError('last-player');
    await unlist(transaction, gone);
    if (gone.length > 0)
      await putRemoval(transaction, atOnce ? 0 : Date.now() + UNDO_MS, {
        everything: false,
        players: gone,
        media: [],
      });
    return gone;
  };
  return changeList(async () => {
    await settle(player.database);
    return transact(['players', 'removed'], 'readwrite', remove).catch(async (error: unknown) => {
      if (!atOnce || !isFull(error)) throw error;
      await destroyNow([player]);
      await transact(['players'], 'readwrite', (transaction) => unlist(transaction, [player]));
      return [];
    });
  });
}

export function eraseEverything(atOnce: boolean): Promise<void> {
  return changeList(async () => {
    const gone = await (atOnce ? eraseForGood() : eraseForAWeek());
    removedMedia.clear();
    trouble.value = undefined;
    return gone;
  });
}

async function eraseForAWeek(): Promise<Player[]> {
  for (const { database } of players.peek()) await settle(database);
  return transact(DEVICE_STORES, 'readwrite', async (transaction) => {
    const everyone = await listEveryone(transaction);
    const store = transaction.objectStore('media');
    const [ids, details] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const media = ids.map((id, index): [string, unknown] => [String(id), details[index]]);
    await store.clear();
    await unlist(transaction, everyone);
    await putRemoval(transaction, Date.now() + UNDO_MS, { everything: true, players: everyone, media });
    await putPlayer(transaction, newPlayer({}));
    return everyone;
  });
}

/** Leaves the device as it was on its first day, with the other players' databases for the sweep. */
async function eraseForGood(): Promise<Player[]> {
  const erase = (swept: boolean): Promise<Player[]> =>
    transact(STORES, 'readwrite', async (transaction) => {
      const others = await othersIn(transaction);
      await Promise.all(STORES.map((name) => transaction.objectStore(name).clear()));
      if (swept && others.length > 0)
        await putRemoval(transaction, 0, { everything: true, players: others, media: [] });
      // Within the transaction, or a write that waits behind it would land in the new first player's database.
      announceErasure(DEVICE_DATABASE);
      return others;
    });
  const gone = await erase(true).catch(async (error: unknown) => {
    if (!isFull(error)) throw error;
    await destroyNow(await transact(['players', 'removed'], 'readwrite', othersIn));
    return erase(false);
  });
  forgetWaiting(DEVICE_DATABASE);
  return gone;
}

/** Everyone, listed or removed, who has a database besides the device's. */
async function othersIn(transaction: Writing): Promise<Player[]> {
  const removed = (await allRemovals(transaction)).flatMap((removal) => removal.players);
  return [...(await allPlayers(transaction)), ...removed].filter(
    ({ database }) => database !== DEVICE_DATABASE,
  );
}

/** For a device too full even to note a removal. */
async function destroyNow(doomed: readonly Player[]): Promise<void> {
  for (const { database } of doomed) {
    announceErasure(database);
    await destroy(database);
  }
}

function isFull(error: unknown): boolean {
  return error instanceof StorageError && error.problem === 'full';
}

/** `work` gives those whom it took off the list. Their other tabs hear of it only then: one may hold a game in memory alone. */
export async function changeList(work: () => Promise<readonly Player[]>): Promise<void> {
  const gone = await inTurn(work).catch(asPlayerError);
  for (const { database } of gone) announceErasure(database);
  await loadPlayers();
  await sweep();
}
