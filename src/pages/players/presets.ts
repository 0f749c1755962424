import { languageChoice } from '../../locales/text.ts';
import { ease, settings } from '../../platform/settings.ts';

export type Switch = keyof typeof ease;

const SWITCHES = Object.keys(ease) as Switch[];

/** The switches that each sets. It clears the others. */
const SETS = {
  standard: [],
  comfort: [
    'largeText',
    'highContrast',
    'bigTiles',
    'lightTwins',
    'steadyTouch',
    'lastingMessages',
    'noCountdown',
  ],
  child: [
    'pictureHome',
    'growingBoards',
    'swapPieces',
    'bigTiles',
    'steadyTouch',
    'noCountdown',
    'hideClock',
    'noLosing',
    'nudge',
    'speakNames',
    'adultGate',
  ],
} satisfies Record<string, readonly Switch[]>;

export type Preset = keyof typeof SETS;
export const PRESETS = Object.keys(SETS) as Preset[];

function sets(preset: Preset, name: Switch): boolean {
  return SETS[preset].some((own) => own === name);
}

/** Undefined where the player has a mix of their own. */
export function presetInUse(): Preset | undefined {
  return PRESETS.find((preset) => SWITCHES.every((name) => ease[name].value === sets(preset, name)));
}

export function applyPreset(preset: Preset): void {
  for (const name of SWITCHES) ease[name].choose(sets(preset, name));
}

/** A new player starts in the language, and as quietly, as whoever adds them. */
export function firstSettings(preset: Preset): Record<string, unknown> {
  const inherited = [languageChoice, settings.effects, settings.effectsVolume];
  return Object.fromEntries([
    ...inherited.map((each) => [each.key, each.peek()]),
    ...SETS[preset].map((name) => [ease[name].key, true]),
  ]);
}
