// What the strings of any language may be built with.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Picks the form that a count takes in a language, and puts the count in place of its `#`. */
export function pluralIn(tag: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(tag);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', String(count));
}

/** Chinese may break between any two characters, unless a word joiner stands there. */
const unbroken = (words: string): string =>
  words.replaceAll(' ', '\u00a0').replace(/\p{Script=Han}(?=\p{Script=Han})/gu, '$&\u2060');

/** A level's goals, each with its star. The line wraps only between them. */
export function goalLine(...goals: string[]): string {
  return goals.map((goal) => unbroken(`★ ${goal}`)).join('\u2002');
}
