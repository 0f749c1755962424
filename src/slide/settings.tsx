import type { JSX } from 'preact';
import { restText } from '../locales/text.ts';
import { switchSetting, textSetting } from '../platform/settings.ts';
import { Toggle } from '../ui/choice.tsx';
import { FIRST_VARIANT, parseVariant, type Variant } from './variant.ts';

export const slideSettings = {
  numbers: switchSetting('slideNumbers', false),
  original: switchSetting('slideOriginal', true),
  arrowsReversed: switchSetting('slideArrowsReversed', false),
  variant: textSetting('slideVariant'),
  picture: textSetting('slidePicture'),
};

export function lastVariant(): Variant {
  return parseVariant(slideSettings.variant.value) ?? FIRST_VARIANT;
}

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
