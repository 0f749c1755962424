import type { JSX } from 'preact';
import { linkChallenge } from '../../game/challenge/challenge.ts';
import type { LinkGame } from '../../game/link/game.ts';
import type { TileSetId } from '../art/tile-sets.ts';
import { Offer } from './offer.tsx';

export function LinkOffer(props: { game: LinkGame; tileSet: TileSetId; back?: boolean }): JSX.Element {
  return <Offer challenge={(name) => linkChallenge(props.game, name, props.tileSet)} back={props.back} />;
}
