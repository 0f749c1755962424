import type { JSX } from 'preact';
import { linkText } from '../../i18n/link.ts';
import { Toggle } from '../parts/toggle.tsx';

/** Link's switches, in Settings and in the Pause of Free play. */
export function Aids(): JSX.Element {
  const { aids } = linkText();
  return (
    <div>
      <Toggle label={aids.lightTwins} setting="lightTwins" />
      <Toggle label={aids.warnWhenLost} setting="warnWhenLost" />
    </div>
  );
}
