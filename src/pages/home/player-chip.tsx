import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { currentPlayer } from '../../platform/players/current.ts';
import { Avatar, nameOf } from '../../ui/player.tsx';

export function PlayerChip(): JSX.Element {
  const name = nameOf(currentPlayer.value);
  return (
    <a class="button quiet player-chip" href="#/players" aria-label={bootText().home.whoPlays(name)}>
      <Avatar face={currentPlayer.value.face} />
      <bdi>{name}</bdi>
    </a>
  );
}
