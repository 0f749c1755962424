import type { JSX } from 'preact';
import type { Player } from '../../game/duel/terms.ts';
import { artUrl } from '../art/icons.ts';

export function Mascot({ player }: { player: Player }): JSX.Element {
  return <img class="icon mascot" src={artUrl(player)} alt="" draggable={false} />;
}
