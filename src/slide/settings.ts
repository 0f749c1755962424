import { switchSetting, textSetting } from '../platform/settings.ts';
import type { Place } from '../ui/art-names.ts';
import { FIRST_VARIANT, parseVariant, type Variant } from './variant.ts';

export const slideSettings = {
  numbers: switchSetting('slideNumbers', false),
  thumbnail: switchSetting('slideOriginal', true),
  arrowsReversed: switchSetting('slideArrowsReversed', false),
  variant: textSetting('slideVariant'),
  picture: textSetting('slidePicture'),
  /** The chapters whose pictures have had their first puzzle, with a space after each. */
  triedPlaces: textSetting('slideTriedPlaces'),
};

export function lastVariant(): Variant {
  return parseVariant(slideSettings.variant.value) ?? FIRST_VARIANT;
}

/** Notes that a chapter's picture is being played, and says whether that is for the first time. */
export function tryPlace(place: Place): boolean {
  const tried = slideSettings.triedPlaces.peek();
  if (tried.split(' ').includes(place)) return false;
  slideSettings.triedPlaces.choose(`${tried}${place} `);
  return true;
}
