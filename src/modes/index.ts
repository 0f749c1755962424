import type { BootText } from '../locales/index.ts';
import type { IconName } from '../ui/art.ts';

export type ModeId = keyof BootText['modes'];

/** Every mode with its picture, in the order that the screens list them. */
export const MODES = [
  ['classic', 'man-mage'],
  ['animals', 'panda'],
  ['arcade', 'joystick'],
  ['journey', 'world-map'],
  ['daily', 'sun'],
  ['slide', 'framed-picture'],
  ['free', 'artist-palette'],
  ['duel', 'crossed-swords'],
] as const satisfies readonly (readonly [ModeId, IconName])[];
