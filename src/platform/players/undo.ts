// What can be done with a removal or an erasure during its week. All throw a PlayerError.
import { inTurn, transact, type Writing } from '../storage/database.ts';
import { allMedia, filledIn, MEDIA_LIMIT, readDetails, usageOf } from '../storage/media-records.ts';
import { DEVICE_STORES } from '../storage/migrations.ts';
import { allPlayers } from '../storage/player-records.ts';
import { FORMAT } from '../storage/records.ts';
import { MAX_PLAYERS, type Player } from './current.ts';
import { asPlayerError, PlayerError } from './error.ts';
import { isSameName, isUnused, putPlayer, unlist } from './listing.ts';
import { allRemovals, isDue, putRemoval, type Removal } from './removals.ts';
import { changeList } from './remove.ts';

/** Adds one database's games, results and works to another's. It is called in turn. */
export type Join = (from: string, into: string) => Promise<unknown>;

/** Those that can still be undone, the latest first. */
export async function listRemovals(): Promise<Removal[]> {
  const all = await inTurn(() => transact(['removed'], 'readonly', allRemovals)).catch(asPlayerError);
  return all.filter((removal) => !isDue(removal)).reverse();
}

/**
 * What has been played since stays too. Someone whom a restore has brought back already is joined with that self, and a
 * player that an erasure made and nobody has used makes way.
 */
export function undoRemoval(removal: Removal, join: Join): Promise<void> {
  return changeList(async () => {
    const listed = await transact(['players', 'removed'], 'readwrite', async (transaction) => {
      await refuseGone(transaction, removal);
      return allPlayers(transaction);
    });
    const joined: Player[] = [];
    for (const player of removal.players) {
      const self = listed.find(({ id }) => id === player.id);
      if (!self) continue;
      await join(player.database, self.database);
      joined.push(player);
    }
    const spare: Player[] = [];
    for (const player of removal.everything ? listed : []) {
      if (!joined.some(({ id }) => id === player.id) && (await isUnused(player))) spare.push(player);
    }
    await transact(DEVICE_STORES, 'readwrite', async (transaction) => {
      await takeRemoval(transaction, removal);
      await putBackMedia(transaction, removal);
      for (const player of removal.players)
        if (!joined.includes(player))
          await putPlayer(transaction, withOwnName(player, await allPlayers(transaction)));
      await unlist(transaction, spare);
      if ((await allPlayers(transaction)).length > MAX_PLAYERS) throw new PlayerError('too-many');
      await putRemoval(transaction, 0, { everything: false, players: [...joined, ...spare], media: [] });
    });
    return spare;
  });
}

/** Ends its week now. */
export function finishRemoval(removal: Removal): Promise<void> {
  return changeList(async () => {
    await transact(['removed'], 'readwrite', async (transaction) => {
      await takeRemoval(transaction, removal);
      await putRemoval(transaction, 0, removal);
    });
    return [];
  });
}

/** Another tab may have dealt with it, and once it is due a sweep may have begun on it. */
async function refuseGone(transaction: Writing, removal: Removal): Promise<void> {
  if (isDue(removal) || !(await transaction.objectStore('removed').count(removal.key)))
    throw new PlayerError('gone');
}

async function takeRemoval(transaction: Writing, removal: Removal): Promise<void> {
  await refuseGone(transaction, removal);
  await transaction.objectStore('removed').delete(removal.key);
}

/** Where someone has taken their name meanwhile, they get a number after it. */
function withOwnName(player: Player, others: readonly Player[]): Player {
  let { name } = player;
  for (let number = 2; name && others.some((other) => isSameName(other.name, name)); number++)
    name = `${player.name} ${number}`;
  return { ...player, name };
}

async function putBackMedia(transaction: Writing, { media }: Removal): Promise<void> {
  const store = transaction.objectStore('media');
  for (const [id, details] of media) {
    const stored = await store.get(id);
    const [present, erased] = [readDetails(stored, id), readDetails(details, id)];
    if (present && erased) await store.put({ ...filledIn(present, erased), format: FORMAT }, id);
    // A restore may have brought it back, and the player may then have deleted it.
    if (stored === undefined && (await transaction.objectStore('blobs').count(id)))
      await store.put(details, id);
  }
  if (media.length > 0 && usageOf(await allMedia(transaction)).total > MEDIA_LIMIT)
    throw new PlayerError('over-limit');
}
