import type { JSX } from 'preact';
import { slideChallenge } from '../../game/challenge/challenge.ts';
import type { SlideGame } from '../../game/slide/game.ts';
import { builtIn } from '../pictures/picture.ts';
import { Offer } from './offer.tsx';

export function SlideOffer(props: { game: SlideGame; picture: string; back?: boolean }): JSX.Element {
  const art = builtIn(props.picture);
  return <Offer challenge={(name) => slideChallenge(props.game, name, art)} back={props.back} />;
}
