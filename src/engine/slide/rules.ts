/** `cells` holds the piece in each cell, row by row. Piece n is at home in cell n - 1. */
export interface Board {
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly number[];
}

export const GAP = 0;
export const MIN_SIDE = 2;
export const MAX_SIDE = 10;

/** Why a board was refused. Rows count from 1. */
export type BoardProblem =
  | { kind: 'empty' }
  | { kind: 'size'; rows: number; columns: number }
  | { kind: 'ragged'; row: number; found: number; expected: number }
  | { kind: 'not-a-number'; text: string }
  | { kind: 'out-of-range'; piece: number; highest: number }
  | { kind: 'repeated'; piece: number }
  | { kind: 'unsolvable' };

export class BoardError extends Error {
  override readonly name = 'BoardError';

  constructor(readonly problem: BoardProblem) {
    super(describe(problem));
  }
}

function describe(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return 'The board is empty.';
    case 'size':
      return `Rows and columns must each number ${MIN_SIDE} to ${MAX_SIDE}, not ${problem.rows} and ${problem.columns}.`;
    case 'ragged':
      return `Row ${problem.row} has ${problem.found} cells, but the first row has ${problem.expected}.`;
    case 'not-a-number':
      return `"${problem.text}" is not a piece number.`;
    case 'out-of-range':
      return `There is no piece ${problem.piece}: the highest on this board is ${problem.highest}.`;
    case 'repeated':
      return `${problem.piece === GAP ? 'The gap (0)' : `Piece ${problem.piece}`} appears more than once.`;
    case 'unsolvable':
      return 'The board is unsolvable: any way of sliding leaves two pieces swapped.';
  }
}

/** Reads `1,2,3/4,5,6/7,0,8`. Whatever it returns can be played and won; all else is a `BoardError`. */
export function parseBoard(text: string): Board {
  if (text.trim() === '') throw new BoardError({ kind: 'empty' });
  const lines = text.split('/').map((line) => line.split(',').map(parsePiece));
  const expected = lines[0].length;
  const odd = lines.findIndex((line) => line.length !== expected);
  if (odd >= 0) throw new BoardError({ kind: 'ragged', row: odd + 1, found: lines[odd].length, expected });
  const board = { rows: lines.length, columns: expected, cells: lines.flat() };
  checkBoard(board);
  return board;
}

function parsePiece(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new BoardError({ kind: 'not-a-number', text: text.trim().slice(0, 12) });
}

/** Throws a `BoardError` unless the board has a legal size, holds each piece once and can be solved. */
export function checkBoard(board: Board): void {
  const { rows, columns, cells } = board;
  checkSize(rows, columns);
  if (cells.length !== rows * columns) {
    const row = Math.min(rows, Math.floor(cells.length / columns) + 1);
    const found = cells.length - (row - 1) * columns;
    throw new BoardError({ kind: 'ragged', row, found, expected: columns });
  }
  const highest = cells.length - 1;
  for (const [cell, piece] of cells.entries()) {
    if (!Number.isInteger(piece) || piece < 0 || piece > highest) {
      throw new BoardError({ kind: 'out-of-range', piece, highest });
    }
    if (cells.indexOf(piece) < cell) throw new BoardError({ kind: 'repeated', piece });
  }
  if (!isSolvable(board)) throw new BoardError({ kind: 'unsolvable' });
}

function checkSize(rows: number, columns: number): void {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
  if (!fits(rows) || !fits(columns)) throw new BoardError({ kind: 'size', rows, columns });
}

export function formatBoard({ rows, columns, cells }: Board): string {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns)).join('/');
}

export function solvedBoard(rows: number, columns: number): Board {
  checkSize(rows, columns);
  const size = rows * columns;
  return { rows, columns, cells: Array.from({ length: size }, (_, cell) => (cell + 1) % size) };
}

export function isSolved({ cells }: Board): boolean {
  return cells.every((piece, cell) => piece === (cell + 1) % cells.length);
}

/**
 * A move across changes no piece's order. A move up or down jumps `columns - 1` pieces and changes the
 * gap's row by one. So the sum below keeps its parity, and on the solved board it is zero.
 */
export function isSolvable({ rows, columns, cells }: Board): boolean {
  const pieces = cells.filter((piece) => piece !== GAP);
  let inversions = 0;
  for (const [index, piece] of pieces.entries()) {
    for (let earlier = 0; earlier < index; earlier++) if (pieces[earlier] > piece) inversions++;
  }
  const rowsBelowGap = rows - 1 - Math.floor(cells.indexOf(GAP) / columns);
  return (inversions + rowsBelowGap * (columns - 1)) % 2 === 0;
}

/** The pieces that a tap on `piece` slides, nearest the gap first: none unless it is in line with the gap. */
export function piecesToGap({ columns, cells }: Board, piece: number): number[] {
  const gap = cells.indexOf(GAP);
  const from = cells.indexOf(piece);
  const sameRow = Math.floor(from / columns) === Math.floor(gap / columns);
  if (from < 0 || (!sameRow && from % columns !== gap % columns)) return [];
  const step = Math.sign(from - gap) * (sameRow ? 1 : columns);
  const pieces: number[] = [];
  for (let cell = gap; cell !== from; cell += step) pieces.push(cells[cell + step]);
  return pieces;
}

/** Slides `piece` and all between it and the gap. Where nothing can move, returns the very same board. */
export function play(board: Board, piece: number): Board {
  const pieces = piecesToGap(board, piece);
  if (pieces.length === 0) return board;
  const cells = [...board.cells];
  for (const moved of pieces) {
    const from = cells.indexOf(moved);
    cells[cells.indexOf(GAP)] = moved;
    cells[from] = GAP;
  }
  return { ...board, cells };
}
