import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { Toggle } from '../../ui/toggle.tsx';

/** Link's switches, in Settings and in the Pause of Free play. */
export function Aids(): JSX.Element {
  const { aids } = bootText().link;
  return (
    <div>
      <Toggle label={aids.lightTwins} setting="lightTwins" />
      <Toggle label={aids.warnWhenLost} setting="warnWhenLost" />
    </div>
  );
}
