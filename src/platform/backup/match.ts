// Which of the device's players each of a backup's is. Joining two people's records cannot be undone, so in doubt a
// player arrives as a new one.
import { MAX_PLAYERS, type Player } from '../players/current.ts';
import { after, isSameName, isUnused, newPlayer } from '../players/listing.ts';
import { transact } from '../storage/database.ts';
import { ownDatabase } from '../storage/own.ts';
import { allPlayers } from '../storage/player-records.ts';
import { BackupError } from './error.ts';
import type { Part } from './format.ts';

export interface Arrival {
  /** As they will be listed. */
  player: Player;
  /** Whether they join the records of someone who is here. */
  joins: boolean;
}

export interface Match extends Arrival {
  part: Part;
  /** Whether the list has to change for them. */
  listed: 'as-is' | 'changed' | 'new';
}

/** In the backup's order. Call it in turn. */
export async function matchPlayers(parts: readonly Part[]): Promise<Match[]> {
  const everyone = await transact(['players'], 'readonly', allPlayers);
  const unused: Player[] = [];
  for (const player of everyone) if (await isUnused(player)) unused.push(player);

  const rules: ((part: Part, player: Player) => boolean)[] = [
    ({ profile }, { id }) => id !== '' && id === profile?.id,
    ({ profile }, { database }) => !profile && database === ownDatabase(),
    ({ profile }, { name }) => name !== '' && isSameName(name, profile?.name ?? ''),
    // Someone who plays alone on both devices, and so was never asked for a name.
    ({ profile }, { name }) => parts.length === 1 && everyone.length === 1 && !name && !profile?.name,
    (_, player) => unused.includes(player),
  ];
  const found = new Map<Part, Player>();
  for (const rule of rules) {
    for (const part of parts) {
      const taken = [...found.values()];
      const player = found.get(part) ?? everyone.find((each) => !taken.includes(each) && rule(part, each));
      if (player) found.set(part, player);
    }
  }
  if (everyone.length + parts.length - found.size > MAX_PLAYERS) throw new BackupError('too-many');

  const all = [...everyone];
  return parts.map((part): Match => {
    const [here, { profile }] = [found.get(part), part];
    if (!here) {
      const player = after(all, newPlayer({ ...profile }));
      all.push(player);
      return { part, player, joins: false, listed: 'new' };
    }
    const joins = !unused.includes(here);
    if (!profile) return { part, player: here, joins, listed: 'as-is' };
    // The backup fills in what the device's player lacks.
    const player = {
      ...here,
      id: (joins && here.id) || profile.id,
      name: here.name || profile.name,
      face: here.face || profile.face,
    };
    return { part, player, joins, listed: 'changed' };
  });
}
