import fc from 'fast-check';

export const pairsOf = (...lines: string[]) => lines.map((line) => line.split('=').map((text) => ({ text })));

export const numbered = (count: number) =>
  pairsOf(...Array.from({ length: count }, (_, place) => `q${place}=a${place}`));

/** With few enough sides that many are shared. */
export const clashingDecks = fc
  .array(fc.tuple(fc.nat(60), fc.nat(12)), { minLength: 1, maxLength: 60 })
  .map((pairs) => pairsOf(...pairs.map(([question, answer]) => `q${question}=a${answer}`)));

/** In ems: a bold sans-serif, near enough. */
export const measure = (text: string) =>
  [...text].reduce((sum, character) => sum + (character < '\u2e80' ? 0.6 : 1), 0);
