// The names on results and on what is sent to friends.
import { segmentsOf } from '../lib/segments.ts';
import { currentPlayer, players } from '../platform/players/current.ts';
import { settings } from '../platform/settings.ts';
import { nameResult, type Result } from '../platform/storage/results.ts';
import { nameOf } from '../ui/player.tsx';

const MAX_NAME_LENGTH = 24;

/** Cuts a name to its limit, counting an emoji or an accented letter as one character. */
export function clipName(name: string): string {
  return segmentsOf(name).slice(0, MAX_NAME_LENGTH).join('');
}

/** The names typed since the page opened, which the results that it holds do not have. */
const signatures = new Map<string, string>();

/** The name typed for a result, or else its player's. Empty for someone who plays alone and has given none. */
export function nameOn({ id, name }: Result, owner = currentPlayer.value): string {
  return (signatures.get(id) ?? name) || (players.value.length > 1 ? nameOf(owner) : owner.name);
}

/** What a friend is to call the current player; empty where they have given no name. */
export function ownName(): string {
  return currentPlayer.value.name || settings.name.value;
}

/** Another name than the player's own is a guest's, and is for this result alone. */
export async function signResult(result: Result, typed: string): Promise<void> {
  const given = clipName(typed.trim());
  const name = given === nameOf(currentPlayer.peek()) ? '' : given;
  signatures.set(result.id, name);
  if (!currentPlayer.peek().name) settings.name.choose(name);
  await nameResult(result, name);
}
