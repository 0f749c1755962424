import type { JSX } from 'preact';
import { bootText } from '../locales/text.ts';
import { type Player, players } from '../platform/players/current.ts';
import { artUrl, iconUrl } from './art.ts';

/** Those without a name are numbered among themselves. */
export function nameOf({ name, database }: Player): string {
  const unnamed = players.value.filter((player) => !player.name);
  return (
    name ||
    bootText().home.player(
      Math.max(
        0,
        unnamed.findIndex((player) => player.database === database),
      ) + 1,
    )
  );
}

/** A player's animal or photo. Any other address, which only a backup could bring, is not fetched. */
export function Avatar({ face, class: kind = '' }: { face: string; class?: string }): JSX.Element {
  const photo = face.startsWith('data:image/jpeg;');
  const url = photo ? face : (face && artUrl('animals', face)) || iconUrl('panda');
  return <img class={`icon avatar ${photo ? 'photo' : ''} ${kind}`} src={url} alt="" draggable={false} />;
}
