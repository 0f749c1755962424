import type { JSX } from 'preact';
import { formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { settings } from '../../platform/settings.ts';
import { linkTo, type Shareable } from '../../platform/share.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import type { Challenge } from './challenge.ts';
import { writeCode } from './code.ts';
import { MOST_CHARACTERS } from './envelope.ts';

interface Props {
  /** Asked at the tap, so that a name typed a moment ago is in it. */
  challenge: (name: string) => Challenge;
  /** In answer to another, where it is the main thing to do. */
  back?: boolean;
}

export function Offer({ challenge, back }: Props): JSX.Element {
  const { offer } = restText().challenge;
  const message = (): Shareable => messageOf(challenge(settings.name.value));
  return <ShareButton label={back ? offer.back : offer.send} main={back} message={message} />;
}

function messageOf(challenge: Challenge): Shareable {
  const address = linkTo('/challenge?d=');
  return {
    text: restText().challenge.offer[challenge.game](formatMs(challenge.ms)),
    url: address + writeCode(challenge, MOST_CHARACTERS - address.length),
  };
}
