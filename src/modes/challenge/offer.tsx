import type { JSX } from 'preact';
import { LinkGame } from '../../link/game.ts';
import { formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { settings } from '../../platform/settings.ts';
import { linkTo, type Shareable } from '../../platform/share.ts';
import { SlideGame } from '../../slide/game.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import { type Challenge, linkChallenge, slideChallenge } from './challenge.ts';
import { writeCode } from './code.ts';
import { MOST_CHARACTERS } from './envelope.ts';

interface Props {
  /** A won game of Link or Slide. */
  game: object;
  art: string;
  /** In answer to another, where it is the main thing to do. */
  back?: boolean;
}

export function Offer({ game, art, back }: Props): JSX.Element {
  const { offer } = restText().challenge;
  // Made at the tap, so that a name typed a moment ago is in it.
  const message = (): Shareable => messageOf(challengeFrom(game, settings.name.value, art));
  return <ShareButton label={back ? offer.back : offer.send} main={back} message={message} />;
}

function challengeFrom(game: object, name: string, art: string): Challenge {
  if (game instanceof LinkGame) return linkChallenge(game, name, art);
  if (game instanceof SlideGame) return slideChallenge(game, name, art);
  throw new TypeError('Only a game of Link or Slide makes a challenge.');
}

function messageOf(challenge: Challenge): Shareable {
  const address = linkTo('/challenge?d=');
  return {
    text: restText().challenge.offer[challenge.game](formatMs(challenge.ms)),
    url: address + writeCode(challenge, MOST_CHARACTERS - address.length),
  };
}
