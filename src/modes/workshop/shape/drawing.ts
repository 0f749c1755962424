// A shape as it is painted: a board whose tiles have no faces yet.
import {
  type Board,
  countTiles,
  type Drift,
  EMPTY,
  ICE,
  isIced,
  parseBoard,
  STONE,
} from '../../../engine/link/rules.ts';
import type { Grid } from '../../../lib/geometry.ts';
import { callWorker } from '../../../worker/client.ts';
import type { Shape } from '../puzzle.ts';

export const PAINTS = { tile: 0, stone: STONE, ice: ICE, erase: EMPTY };
export type Brush = keyof typeof PAINTS;
export const BRUSHES = Object.keys(PAINTS) as Brush[];

export const MIRRORS = ['none', 'sideways', 'both'] as const;
export type Mirror = (typeof MIRRORS)[number];

export type Verdict =
  | { kind: 'dealable'; pairs: number }
  | { kind: 'empty' | 'unanswered' }
  | { kind: 'odd'; tiles: number }
  /** No way was found to clear these cells. They are `frozen` if all are in ice. */
  | { kind: 'stranded' | 'frozen'; cells: number[] };

export function blank({ columns, rows }: Grid): Board {
  return { columns, rows, cells: new Array<number>(columns * rows).fill(EMPTY) };
}

export function paint(board: Board, cells: readonly number[], value: number, mirror: Mirror): Board {
  const { columns, rows } = board;
  const painted = [...board.cells];
  for (const cell of cells) {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    for (const column of mirror === 'none' ? [x] : [x, columns - 1 - x])
      for (const row of mirror === 'both' ? [y, rows - 1 - y] : [y]) painted[row * columns + column] = value;
  }
  return { columns, rows, cells: painted };
}

/** The cells that a finger passed over between two reports, both included. */
export function cellsBetween({ columns }: Grid, from: number, to: number): number[] {
  const [x, y] = [from % columns, Math.floor(from / columns)];
  const [right, down] = [(to % columns) - x, Math.floor(to / columns) - y];
  const steps = Math.max(Math.abs(right), Math.abs(down), 1);
  return Array.from(
    { length: steps + 1 },
    (_, step) => Math.round(y + (down * step) / steps) * columns + Math.round(x + (right * step) / steps),
  );
}

/** About its middle, so that a drawing stays where it was. */
export function resize(board: Board, grid: Grid): Board {
  const shift = (old: number, next: number): number => Math.floor(old / 2) - Math.floor(next / 2);
  return cut(board, shift(board.columns, grid.columns), shift(board.rows, grid.rows), grid);
}

/** A shape as it is dealt. With no drift, its empty margins would only make the tiles smaller. */
export function layoutOf({ board: text, drift }: Shape): Board {
  const board = parseBoard(text);
  if (drift !== 'none') return board;
  const used = usedCells(board);
  const xs = used.map((cell) => cell % board.columns);
  const ys = used.map((cell) => Math.floor(cell / board.columns));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return cut(board, left, top, { columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 });
}

/** `dealable` is a proof: the worker has cleared the very layout that will be dealt. */
export async function judge(text: string, drift: Drift, signal?: AbortSignal): Promise<Verdict> {
  const board = parseBoard(text);
  const tiles = countTiles(board);
  if (tiles === 0) return { kind: 'empty' };
  if (tiles % 2 === 1) return { kind: 'odd', tiles };
  const layout = layoutOf({ board: text, drift });
  const stranded = await callWorker('stranding', [layout, drift], signal);
  if (stranded.length === 0) return { kind: 'dealable', pairs: tiles / 2 };
  // Trimming keeps the order of what is not empty.
  const [drawn, dealt] = [board, layout].map(usedCells);
  const kind = stranded.every((cell) => isIced(layout.cells[cell])) ? 'frozen' : 'stranded';
  return { kind, cells: stranded.map((cell) => drawn[dealt.indexOf(cell)]) };
}

function usedCells({ cells }: Board): number[] {
  return cells.flatMap((value, cell) => (value === EMPTY ? [] : cell));
}

function cut(board: Board, left: number, top: number, { columns, rows }: Grid): Board {
  const cells = Array.from({ length: columns * rows }, (_, cell) => {
    const [x, y] = [left + (cell % columns), top + Math.floor(cell / columns)];
    return x >= 0 && x < board.columns ? (board.cells[y * board.columns + x] ?? EMPTY) : EMPTY;
  });
  return { columns, rows, cells };
}
