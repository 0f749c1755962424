import { switchSetting, textSetting } from '../platform/settings.ts';
import { FIRST_VARIANT, parseVariant, type Variant } from './variant.ts';

export const slideSettings = {
  numbers: switchSetting('slideNumbers', false),
  thumbnail: switchSetting('slideOriginal', true),
  arrowsReversed: switchSetting('slideArrowsReversed', false),
  variant: textSetting('slideVariant'),
  picture: textSetting('slidePicture'),
};

export function lastVariant(): Variant {
  return parseVariant(slideSettings.variant.value) ?? FIRST_VARIANT;
}
