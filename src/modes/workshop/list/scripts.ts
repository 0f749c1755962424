export type Pair = [string, string];

export const LATIN = 1;

// Latin comes first and so loses to any other: T恤 is Chinese. Phonetic spellings borrow θ, β and χ.
const SCRIPTS = [
  /\p{L}/u,
  /[^\P{L}\p{sc=Latin}\p{sc=Common}θβχ]/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Arabic}/u,
  /\p{sc=Thai}/u,
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  /\p{sc=Hangul}/u,
];

/** A number for the writing system, or 0 where there are no letters. */
export function scriptOf(text: string): number {
  if (!SCRIPTS[1].test(text)) return SCRIPTS[0].test(text) ? LATIN : 0;
  let script = SCRIPTS.length;
  while (!SCRIPTS[script - 1].test(text)) script--;
  return script;
}

/** Whether writing alone tells the sides apart. `Room` and `101` could well be one side. */
export function isTwoScripts([front, back]: readonly string[]): boolean {
  const [first, second] = [scriptOf(front), scriptOf(back)];
  return first !== second && Math.max(first, second) > LATIN;
}
