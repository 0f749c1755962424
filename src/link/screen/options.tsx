import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { Toggle } from '../../ui/toggle.tsx';
import { linkSettings } from '../settings.ts';

/** Link's switches, in Settings and in the Pause of Free play. */
export function Aids(): JSX.Element {
  const { aids } = bootText().link;
  return (
    <div>
      <Toggle label={aids.lightTwins} setting={linkSettings.lightTwins} />
      <Toggle label={aids.warnWhenLost} setting={linkSettings.warnWhenLost} />
    </div>
  );
}
