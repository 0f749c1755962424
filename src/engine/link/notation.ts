import { type Board, EMPTY, faceOf, ICE, isIced, isTile, MAX_CELLS, MAX_SIDE, STONE } from './board.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Why a text is not a board. Rows count from 1, as a reader would count them. */
export type BoardProblem =
  | { readonly kind: 'empty' }
  | { readonly kind: 'character'; readonly character: string; readonly row: number }
  | { readonly kind: 'ice'; readonly row: number }
  | { readonly kind: 'ragged'; readonly row: number; readonly length: number; readonly expected: number }
  | { readonly kind: 'size'; readonly columns: number; readonly rows: number };

export class BoardError extends Error {
  override readonly name = 'BoardError';
  readonly problem: BoardProblem;

  constructor(problem: BoardProblem) {
    super(describe(problem));
    this.problem = problem;
  }
}

function describe(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return 'The board is empty.';
    case 'character':
      return `Row ${problem.row} has an unknown character, ${JSON.stringify(problem.character)}.`;
    case 'ice':
      return `Row ${problem.row} has an ice mark "*" that does not follow a face.`;
    case 'ragged':
      return `Row ${problem.row} has length ${problem.length}, but row 1 has length ${problem.expected}.`;
    case 'size':
      return `The board is too large at ${problem.columns}×${problem.rows}: the limit is ${MAX_SIDE} cells a side and ${MAX_CELLS} in all.`;
  }
}

export function parseBoard(text: string): Board {
  const lines = text.split('/').map((line, index) => parseRow(line, index + 1));
  const columns = lines[0].length;
  const rows = lines.length;
  const odd = lines.findIndex((line) => line.length !== columns);
  if (odd >= 0) {
    throw new BoardError({ kind: 'ragged', row: odd + 1, length: lines[odd].length, expected: columns });
  }
  if (columns === 0) throw new BoardError({ kind: 'empty' });
  if (columns > MAX_SIDE || rows > MAX_SIDE || columns * rows > MAX_CELLS) {
    throw new BoardError({ kind: 'size', columns, rows });
  }
  return { columns, rows, cells: lines.flat() };
}

function parseRow(line: string, row: number): number[] {
  const cells: number[] = [];
  for (const character of line) {
    const face = LETTERS.indexOf(character);
    const last = cells[cells.length - 1] ?? EMPTY;
    if (face >= 0) cells.push(face);
    else if (character === '.') cells.push(EMPTY);
    else if (character === '-') cells.push(STONE);
    else if (character !== '*') throw new BoardError({ kind: 'character', character, row });
    else if (isTile(last) && !isIced(last)) cells[cells.length - 1] += ICE;
    else throw new BoardError({ kind: 'ice', row });
  }
  return cells;
}

export function formatBoard({ columns, cells }: Board): string {
  return cells.map((value, cell) => (cell > 0 && cell % columns === 0 ? '/' : '') + symbol(value)).join('');
}

function symbol(value: number): string {
  if (!isTile(value)) return value === STONE ? '-' : '.';
  return LETTERS[faceOf(value)] + (isIced(value) ? '*' : '');
}

/** The letter of a face that has an odd number of tiles, and so can never be cleared. */
export function oddFace(board: Board): string | undefined {
  const unpaired = new Set<number>();
  for (const face of board.cells.filter(isTile).map(faceOf)) {
    if (!unpaired.delete(face)) unpaired.add(face);
  }
  const [face] = unpaired;
  return face === undefined ? undefined : LETTERS[face];
}
