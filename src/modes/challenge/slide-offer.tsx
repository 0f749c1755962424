import type { JSX } from 'preact';
import type { SlideGame } from '../../slide/game.ts';
import { builtIn } from '../../slide/pictures/picture.ts';
import { slideChallenge } from './challenge.ts';
import { Offer } from './offer.tsx';

export function SlideOffer(props: { game: SlideGame; picture: string; back?: boolean }): JSX.Element {
  const art = builtIn(props.picture);
  return <Offer challenge={(name) => slideChallenge(props.game, name, art)} back={props.back} />;
}
