import { existsSync, readFileSync } from 'node:fs';
import {
  type Board,
  formatBoard,
  isSolved,
  parseBoard,
  piecesToGap,
  play,
  solvedBoard,
} from '../../../src/engine/slide/index.ts';

const sides = [2, 3, 4, 5, 6, 7, 8, 9, 10];
export const SIZES = sides.flatMap((rows) => sides.map((columns) => [rows, columns]));

/** Whether the moves are single steps that end on the solved board. */
export function wins(start: Board, moves: readonly number[]): boolean {
  let board = start;
  for (const piece of moves) {
    if (piecesToGap(board, piece).length !== 1) return false;
    board = play(board, piece);
  }
  return isSolved(board);
}

/** The true distance of every position within `deepest` moves, by a search that shares nothing with the solver. */
export function distances(
  rows: number,
  columns: number,
  deepest = Number.POSITIVE_INFINITY,
): Map<string, number> {
  const queue = [{ cells: solvedBoard(rows, columns).cells, moves: 0 }];
  const found = new Map([[formatBoard(solvedBoard(rows, columns)), 0]]);
  for (const { cells, moves } of queue) {
    if (moves === deepest) break;
    const gap = cells.indexOf(0);
    for (const [cell, piece] of cells.entries()) {
      const down = Math.abs(Math.floor(cell / columns) - Math.floor(gap / columns));
      if (down + Math.abs((cell % columns) - (gap % columns)) !== 1) continue;
      const next = cells.with(gap, piece).with(cell, 0);
      const text = formatBoard({ rows, columns, cells: next });
      if (found.has(text)) continue;
      found.set(text, moves + 1);
      queue.push({ cells: next, moves: moves + 1 });
    }
  }
  return found;
}

/** Published instances with their shortest lengths: none where ../shared is absent. */
export function publishedCases(name: string): { board: Board; shortest: number }[] {
  const file = new URL(`../../../../shared/cases/${name}.tsv`, import.meta.url);
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  return lines
    .map((line) => line.split('\t'))
    .map(([, board, shortest]) => ({ board: parseBoard(board), shortest: Number(shortest) }));
}
