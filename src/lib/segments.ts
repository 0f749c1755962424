const cutters = Intl.Segmenter && {
  grapheme: new Intl.Segmenter(undefined, { granularity: 'grapheme' }),
  word: new Intl.Segmenter(undefined, { granularity: 'word' }),
};

/** Into words and what lies between them, or into characters, of which an emoji or an accented letter is one. */
export function segmentsOf(text: string, unit: 'grapheme' | 'word' = 'grapheme'): string[] {
  return cutters ? Array.from(cutters[unit].segment(text), ({ segment }) => segment) : [...text];
}
