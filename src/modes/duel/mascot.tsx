import type { JSX } from 'preact';
import { artUrl } from '../../ui/art.ts';
import type { Player } from './terms.ts';

export function Mascot({ player }: { player: Player }): JSX.Element {
  return <img class="icon mascot" src={artUrl(player)} alt="" draggable={false} />;
}
