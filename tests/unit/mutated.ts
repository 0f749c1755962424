import fc from 'fast-check';

/** A valid text after a few cuts and insertions, of its own characters or of any others. */
export function mutated(text: string) {
  const insertion = fc.oneof(
    fc.string({ unit: fc.constantFrom(...text), maxLength: 3 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), insertion);
  return fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce((result, [at, cut, added]) => result.slice(0, at) + added + result.slice(at + cut), text),
    );
}
