/** Chinese may break between any two characters, unless a word joiner stands there. */
const unbroken = (words: string): string =>
  words.replaceAll(' ', '\u00a0').replace(/\p{Script=Han}(?=\p{Script=Han})/gu, '$&\u2060');

/** A level's goals, each with its star. The line wraps only between them. */
export function goalLine(...goals: string[]): string {
  return goals.map((goal) => unbroken(`★ ${goal}`)).join('\u2002');
}
