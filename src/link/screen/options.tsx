import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Toggle } from '../../ui/choice.tsx';
import { linkSettings } from '../settings.ts';

/** Link's switches, for Settings and for a mode's part of Pause. */
export function LinkOptions(): JSX.Element {
  const options = restText().linkOptions;
  return (
    <div>
      <Toggle label={options.lightTwins} setting={linkSettings.lightTwins} />
      <Toggle label={options.warnWhenLost} setting={linkSettings.warnWhenLost} />
    </div>
  );
}
