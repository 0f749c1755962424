import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readSettings, writeSetting } from './storage/settings.ts';

/** One choice of the player's. Reading `value` subscribes to it, as with a signal. */
export interface Setting<T> {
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
  largeText: switchSetting('largeText', false),
  name: textSetting('name'),
};
