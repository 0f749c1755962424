import type { JSX } from 'preact';
import { linkSettings } from '../../link/settings.ts';
import { restText } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import { Toggle } from '../../ui/choice.tsx';

/** Link's switches, for Pause. */
export function LinkOptions(): JSX.Element {
  const options = restText().linkOptions;
  return (
    <div>
      <Toggle label={restText().switches.names.lightTwins} setting={ease.lightTwins} />
      <Toggle label={options.warnWhenLost} setting={linkSettings.warnWhenLost} />
    </div>
  );
}
