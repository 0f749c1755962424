// Newer than the compiler's `lib`, but in Chrome 87 and Safari 14.1. Firefox has it only from 125.
declare namespace Intl {
  const Segmenter:
    | (new (
        locale: undefined,
        options: { granularity: 'grapheme' | 'word' },
      ) => { segment(text: string): Iterable<{ segment: string }> })
    | undefined;
}
