import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Toggle } from '../../ui/choice.tsx';
import { slideSettings } from '../settings.ts';

/** Slide's switches, in Pause and in Settings. */
export function SlideOptions(): JSX.Element {
  const { options } = restText().slide;
  return (
    <div>
      <Toggle label={options.numbers} setting={slideSettings.numbers} />
      <Toggle label={options.reversed} setting={slideSettings.arrowsReversed} />
    </div>
  );
}
