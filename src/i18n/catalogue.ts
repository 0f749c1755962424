import { signal } from '@preact/signals';
import type { Language } from './language.ts';

/** English sets the shape, so a string missing from any other language is a type error. */
type Loaders<Text> = { en: () => Promise<Text> } & Record<Language, () => Promise<NoInfer<Text>>>;

/** The language on screen. */
export const language = signal<Language>('en');

const catalogues: ((language: Language) => Promise<void>)[] = [];
let wanted: Language = 'en';

/**
 * The strings of one feature, which load with it and in one language only.
 * Reading them in a component renders it again when the language changes.
 */
export function catalogue<Text>(loaders: Loaders<Text>): () => Text {
  const loaded = new Map<Language, Text>();
  catalogues.push(async (next) => {
    if (!loaded.has(next)) loaded.set(next, await loaders[next]());
  });
  return () => {
    const text = loaded.get(language.value);
    if (!text) throw new Error('Strings were read before loadText had finished.');
    return text;
  };
}

/** Fetches the strings of every feature imported so far, then shows them. */
export async function loadText(next: Language = wanted): Promise<void> {
  wanted = next;
  let known: number;
  do {
    known = catalogues.length;
    await Promise.all(catalogues.map((load) => load(next)));
  } while (known < catalogues.length);
  if (next === wanted) language.value = next;
  else await loadText();
}
