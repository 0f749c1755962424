import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES } from '../locales/index.ts';
import { readSettings, setAsideSetting, writeSetting } from './storage/settings.ts';

export const MAX_NAME_LENGTH = 24;
export const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;
export const TILE_SET_CHOICES = ['auto', 'characters', 'animals', 'food', 'mahjong', 'photos'] as const;

export const SEATINGS = ['facing', 'beside'] as const;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Every setting with its first value. Each is stored by itself, so two tabs cannot undo each other's. */
const schema = v.object({
  language: v.optional(v.picklist(LANGUAGE_CHOICES), 'auto'),
  music: v.optional(v.boolean(), false),
  musicVolume: v.optional(volume, 0.6),
  effects: v.optional(v.boolean(), true),
  effectsVolume: v.optional(volume, 0.8),
  vibration: v.optional(v.boolean(), true),
  largeText: v.optional(v.boolean(), false),
  tileSet: v.optional(v.picklist(TILE_SET_CHOICES), 'auto'),
  warnWhenLost: v.optional(v.boolean(), false),
  lightTwins: v.optional(v.boolean(), false),
  slideNumbers: v.optional(v.boolean(), false),
  slideOriginal: v.optional(v.boolean(), true),
  slideArrowsReversed: v.optional(v.boolean(), false),
  coached: v.optional(v.boolean(), false),
  name: v.optional(v.string(), ''),
  // The last-used choices of each mode, which the mode itself checks.
  classicLevel: v.optional(v.string(), ''),
  animalsSize: v.optional(v.string(), ''),
  duelSize: v.optional(v.string(), ''),
  duelSeating: v.optional(v.picklist(SEATINGS), 'beside'),
  freeSetup: v.optional(v.string(), ''),
  slideVariant: v.optional(v.string(), ''),
  slidePicture: v.optional(v.string(), ''),
});

export type Settings = v.InferOutput<typeof schema>;
export type Switch = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

const signals = Object.fromEntries(
  Object.entries(v.getDefaults(schema)).map(([key, value]) => [key, signal(value)]),
) as { [Key in keyof Settings]: Signal<Settings[Key]> };

export const settings: { readonly [Key in keyof Settings]: ReadonlySignal<Settings[Key]> } = signals;

export function choose<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
  if (signals[key].peek() === value) return;
  signals[key].value = value;
  void writeSetting(key, value);
}

export async function loadSettings(): Promise<void> {
  const stored = await readSettings();
  for (const key of Object.keys(signals) as (keyof Settings)[]) {
    const checked = v.safeParse(schema.entries[key], stored[key]);
    if (checked.success) signals[key].value = checked.output as never;
    else void setAsideSetting(key);
  }
}
