import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { Toggle } from '../../ui/toggle.tsx';
import { linkSettings } from '../settings.ts';

/** Link's switches, in Settings and in the Pause of Free play. */
export function LinkOptions(): JSX.Element {
  const { options } = bootText().link;
  return (
    <div>
      <Toggle label={options.lightTwins} setting={linkSettings.lightTwins} />
      <Toggle label={options.warnWhenLost} setting={linkSettings.warnWhenLost} />
    </div>
  );
}
