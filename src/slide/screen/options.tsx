import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Toggle } from '../../ui/choice.tsx';
import { slideSettings } from '../settings.ts';

/** Slide's switches, in Pause and in Settings. */
export function SlideOptions(): JSX.Element {
  const { options } = restText().slide;
  return (
    <div class="slide-options">
      <Toggle label={options.numbers} setting={slideSettings.numbers} />
      <Toggle label={options.thumbnail} setting={slideSettings.thumbnail} />
      <Toggle label={options.reversed} setting={slideSettings.arrowsReversed} />
    </div>
  );
}
