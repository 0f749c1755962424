import type { JSX } from 'preact';
import type { LinkGame } from '../../link/game.ts';
import type { TileSetId } from '../../link/tile-sets.ts';
import { linkChallenge } from './challenge.ts';
import { Offer } from './offer.tsx';

export function LinkOffer(props: { game: LinkGame; tileSet: TileSetId; back?: boolean }): JSX.Element {
  return <Offer challenge={(name) => linkChallenge(props.game, name, props.tileSet)} back={props.back} />;
}
