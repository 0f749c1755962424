// Who sits on each side: one of the device's players, or a guest who goes by the side's animal.
import { restText } from '../../locales/text.ts';
import { currentPlayer, type Player, players } from '../../platform/players/current.ts';
import { textSetting } from '../../platform/settings.ts';
import { nameOf } from '../../ui/player.tsx';
import { rivalOf, type Side } from './terms.ts';

export const GUEST = 'guest';

/** A player's id, or `GUEST`. Until one is chosen, the current player has the fox's side. */
const chosen = { fox: textSetting('duelFox'), panda: textSetting('duelPanda') };

export function playerAt(side: Side): Player | undefined {
  if (players.value.length === 1) return undefined;
  if (side === 'fox' && !chosen.fox.value) return currentPlayer.value;
  return findPlayer(chosen[side].value);
}

export function findPlayer(id: string | undefined): Player | undefined {
  return id ? players.value.find((player) => player.id === id) : undefined;
}

export function nameAt(side: Side, player = playerAt(side) ?? null): string {
  return player ? nameOf(player) : restText().duel.players[side];
}

/** Someone who has the other side changes places. */
export function seat(side: Side, id: string): void {
  if (playerAt(rivalOf(side))?.id === id) chosen[rivalOf(side)].choose(playerAt(side)?.id ?? GUEST);
  chosen[side].choose(id);
}
