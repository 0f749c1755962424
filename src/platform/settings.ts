import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readSettings, writeSetting } from './storage/settings.ts';

/** One choice of the player's. Reading `value` subscribes to it, as with a signal. */
export interface Setting<T> {
  readonly key: string;
  readonly value: T;
  peek(): T;
  choose(value: T): void;
}

let stored: Record<string, unknown> = {};
const readers: (() => void)[] = [];

/**
 * Declares a setting, beside the code that uses it. The key is stored, and so must never change.
 * Each setting is written by itself, so two tabs cannot undo each other's.
 */
export function setting<T>(key: string, schema: v.GenericSchema<T>, first: NoInfer<T>): Setting<T> {
  const current = signal(first);
  const read = (): void => {
    const value = stored[key];
    // A value that this release does not know may be a newer one's, and so stays stored until the player chooses.
    current.value = v.is(schema, value) ? value : first;
  };
  readers.push(read);
  read();
  return {
    key,
    get value(): T {
      return current.value;
    },
    peek: () => current.peek(),
    choose(value): void {
      if (current.peek() === value) return;
      current.value = value;
      void writeSetting(key, value);
    },
  };
}

export function switchSetting(key: string, first: boolean): Setting<boolean> {
  return setting(key, v.boolean(), first);
}

/** Empty at first. Whoever reads it must cope with any text. */
export function textSetting(key: string): Setting<string> {
  return setting(key, v.string(), '');
}

export async function loadSettings(): Promise<void> {
  stored = await readSettings();
  for (const read of readers) read();
}

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Those that belong to no game or mode. */
export const settings = {
  music: switchSetting('music', false),
  musicVolume: setting('musicVolume', volume, 0.6),
  effects: switchSetting('effects', true),
  effectsVolume: setting('effectsVolume', volume, 0.8),
  vibration: switchSetting('vibration', true),
  /** As last typed at an ending, by a player who has no name of their own. */
  name: textSetting('name'),
};

/** The switches that the presets set. All are off at first. */
export const ease = {
  largeText: switchSetting('largeText', false),
  highContrast: switchSetting('highContrast', false),
  bigTiles: switchSetting('bigTiles', false),
  lightTwins: switchSetting('lightTwins', false),
  steadyTouch: switchSetting('steadyTouch', false),
  lastingMessages: switchSetting('lastingMessages', false),
  noCountdown: switchSetting('noCountdown', false),
  hideClock: switchSetting('hideClock', false),
  noLosing: switchSetting('noLosing', false),
  nudge: switchSetting('nudge', false),
  speakNames: switchSetting('speakNames', false),
  pictureHome: switchSetting('pictureHome', false),
  growingBoards: switchSetting('growingBoards', false),
  swapPieces: switchSetting('swapPieces', false),
  adultGate: switchSetting('adultGate', false),
};
