import type { JSX } from 'preact';
import { slideText } from '../../i18n/slide.ts';
import { Toggle } from '../parts/toggle.tsx';

/** Slide's switches, in Pause and in Settings. */
export function SlideOptions(): JSX.Element {
  const { options } = slideText();
  return (
    <div>
      <Toggle label={options.numbers} setting="slideNumbers" />
      <Toggle label={options.reversed} setting="slideArrowsReversed" />
    </div>
  );
}
