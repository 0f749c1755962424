import type { JSX } from 'preact';
import * as v from 'valibot';
import { restText } from '../locales/text.ts';
import { setting, switchSetting } from '../platform/settings.ts';
import { Toggle } from '../ui/choice.tsx';
import { TILE_SETS, type TileSetId } from './tile-sets.ts';

export const TILE_SET_CHOICES = ['auto', ...(Object.keys(TILE_SETS) as TileSetId[]), 'photos'] as const;

export const linkSettings = {
  tileSet: setting('tileSet', v.picklist(TILE_SET_CHOICES), 'auto'),
  warnWhenLost: switchSetting('warnWhenLost', false),
  lightTwins: switchSetting('lightTwins', false),
  /** Whether the player has been led through a first pair. */
  coached: switchSetting('coached', false),
};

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
