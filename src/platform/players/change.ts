// Adding a player, and changing one's name or face. Both throw a PlayerError.
import { deleteDB } from 'idb';
import { inTurn, requestPersistence, transact, type Writing } from '../storage/database.ts';
import type { Profile } from '../storage/player-records.ts';
import { MAX_PLAYERS, type Player, readPlayers, switchTo } from './current.ts';
import { asPlayerError, PlayerError } from './error.ts';
import { after, isSameName, listEveryone, newPlayer, putPlayer } from './listing.ts';

type Identity = Pick<Profile, 'name' | 'face'>;

/** The new player becomes the current one. */
export async function addPlayer(identity: Identity, settings: Record<string, unknown>): Promise<void> {
  const player = newPlayer(identity);
  const prepare = async (transaction: Writing): Promise<void> => {
    for (const [key, value] of Object.entries(settings))
      await transaction.objectStore('settings').put(value, key);
  };
  await inTurn(async () => {
    // First, so that a kill in between leaves no child listed without their gate.
    await transact(['settings'], 'readwrite', prepare, player.database);
    await transact(['players'], 'readwrite', async (transaction) => {
      const others = await listEveryone(transaction);
      if (others.length >= MAX_PLAYERS) throw new PlayerError('too-many');
      refuseTaken(others, identity.name);
      await putPlayer(transaction, after(others, player));
    });
  }).catch((error: unknown) => {
    if (error instanceof PlayerError) void deleteDB(player.database);
    asPlayerError(error);
  });
  requestPersistence();
  await switchTo(player);
}

export async function changePlayer({ database }: Player, identity: Identity): Promise<void> {
  await transact(['players'], 'readwrite', async (transaction) => {
    const everyone = await listEveryone(transaction);
    // Another tab may have removed them.
    const player = everyone.find((listed) => listed.database === database);
    if (!player) return;
    if (identity.name !== player.name)
      refuseTaken(
        everyone.filter((other) => other !== player),
        identity.name,
      );
    await putPlayer(transaction, { ...player, ...identity });
  }).catch(asPlayerError);
  await readPlayers();
}

function refuseTaken(others: readonly Player[], name: string): void {
  if (name && others.some((other) => isSameName(other.name, name))) throw new PlayerError('name-taken');
}
