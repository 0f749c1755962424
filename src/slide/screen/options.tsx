import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Toggle } from '../../ui/toggle.tsx';

/** Slide's switches, in Pause and in Settings. */
export function SlideOptions(): JSX.Element {
  const { options } = restText().slide;
  return (
    <div>
      <Toggle label={options.numbers} setting="slideNumbers" />
      <Toggle label={options.reversed} setting="slideArrowsReversed" />
    </div>
  );
}
