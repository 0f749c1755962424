import { signal } from '@preact/signals';
import * as v from 'valibot';
import { setting } from '../platform/settings.ts';
import { type BootText, LANGUAGES, type Language, LOCALES, type RestText } from './index.ts';

export const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;
export const languageChoice = setting('language', v.picklist(LANGUAGE_CHOICES), 'auto');

/** The language on screen. */
export const language = signal<Language>('en');

const boots = new Map<Language, BootText>();
const rests = new Map<Language, RestText>();
let wanted: Language = 'en';
let restWanted = false;

/** Reading strings in a component renders it again when the language changes. */
export function bootText(): BootText {
  return current(boots);
}

/** Only after `loadRestText`, which the app awaits for every screen that is not bundled with it. */
export function restText(): RestText {
  return current(rests);
}

/** Fetches as much of a language as the screens so far have needed, then shows it. */
export async function showLanguage(next: Language = wanted): Promise<void> {
  wanted = next;
  const { boot, rest } = LOCALES[next];
  await Promise.all([
    boots.has(next) || boot().then((text) => boots.set(next, text)),
    !restWanted || rests.has(next) || rest().then((text) => rests.set(next, text)),
  ]);
  // Another language, or more of this one, may have been asked for in the meantime.
  if (next === wanted && (!restWanted || rests.has(next))) language.value = next;
  else await showLanguage();
}

export function loadRestText(): Promise<void> {
  restWanted = true;
  return showLanguage();
}

/** Resolves to lazily loaded code once the strings beyond the boot ones are there too. */
export async function withRestText<Code>(loading: Promise<Code>): Promise<Code> {
  return (await Promise.all([loading, loadRestText()]))[0];
}

function current<Text>(loaded: Map<Language, Text>): Text {
  const text = loaded.get(language.value);
  if (!text) throw new Error('Strings were read before they had loaded.');
  return text;
}
