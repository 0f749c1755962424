/** The largest board whose pieces are grouped; larger ones would need too much memory. */
export const MOST_GROUPED_CELLS = 25;

/** Each piece's group, drawn at its home. The choice changes the solver's work severalfold. */
const DRAWN: Record<string, string> = {
  '6x2': 'aa/aa/ab/bb/bb/c.',
  '4x4': 'aaab/caab/ccbb/ccb.',
  '5x5': 'aaabb/cadbb/ccdde/cfdee/fffe.',
};

/** Splits the pieces into groups whose homes lie close together, since those get in each other's way most. */
export function groupPieces(rows: number, columns: number): number[][] {
  const size = rows * columns;
  const pieces = Array.from({ length: size - 1 }, (_, home) => home + 1);
  if (size > MOST_GROUPED_CELLS) return chunks(pieces, 1);
  const letters = DRAWN[`${rows}x${columns}`]?.replace(/[/.]/g, '');
  if (letters) {
    return [...new Set(letters)].map((letter) => pieces.filter((piece) => letters[piece - 1] === letter));
  }
  const alongSnake = (piece: number): number => {
    const band = Math.floor((piece - 1) / columns / 2);
    const column = (piece - 1) % columns;
    return band * columns + (band % 2 === 0 ? column : columns - 1 - column);
  };
  return chunks(
    pieces.sort((a, b) => alongSnake(a) - alongSnake(b)),
    4,
  );
}

function chunks(pieces: readonly number[], length: number): number[][] {
  return Array.from({ length: Math.ceil(pieces.length / length) }, (_, chunk) =>
    pieces.slice(chunk * length, (chunk + 1) * length),
  );
}
