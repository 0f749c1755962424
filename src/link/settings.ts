import * as v from 'valibot';
import { setting, switchSetting, textSetting } from '../platform/settings.ts';
import { CHOSEN_SETS } from './tile-sets.ts';

export const TILE_SET_CHOICES = ['auto', ...CHOSEN_SETS, 'photos'] as const;

export const linkSettings = {
  tileSet: setting('tileSet', v.picklist(TILE_SET_CHOICES), 'auto'),
  /** The deck that the Photos set draws on. Where there is none such, it is the first that there is. */
  photoDeck: textSetting('photoDeck'),
  warnWhenLost: switchSetting('warnWhenLost', false),
  /** Whether the player has been led through a first pair. */
  coached: switchSetting('coached', false),
};
