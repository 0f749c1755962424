import type { Language } from '../../../locales/index.ts';
import { switchSetting } from '../../../platform/settings.ts';
import { findReady } from '../decks/ready.ts';
import type { Deck } from '../puzzle.ts';

export const speakWords = switchSetting('speakWords', false);

/** In the order that they are tried: Japanese and Korean may hold Han too. */
const SCRIPTS: [RegExp, string][] = [
  [/[\p{sc=Hira}\p{sc=Kana}]/u, 'ja'],
  [/\p{sc=Hang}/u, 'ko'],
  [/\p{sc=Han}/u, 'zh-CN'],
  [/\p{sc=Cyrl}/u, 'ru'],
  [/\p{sc=Arab}/u, 'ar'],
  [/\p{sc=Hebr}/u, 'he'],
  [/\p{sc=Grek}/u, 'el'],
  [/\p{sc=Thai}/u, 'th'],
  [/\p{sc=Deva}/u, 'hi'],
  [/\p{sc=Latn}{2}/u, 'en'],
];

/** The language to say a text in: the deck's choice for its side, else by its script. Sums are in the player's own. */
export function languageOf(text: string, look: number, deck: Deck, own: Language): string {
  const ready = deck.kind === 'ready' ? findReady(deck.id) : undefined;
  if (ready?.kind === 'names') return ready.language;
  const chosen = deck.kind === 'words' && deck.voices[look];
  const guess = SCRIPTS.find(([script]) => script.test(text))?.[1];
  return chosen || (guess && guess.slice(0, 2) !== own.slice(0, 2) ? guess : own);
}
