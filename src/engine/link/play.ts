import { type Board, EMPTY, faceOf, isTile, type Move, neighbours, STONE } from './board.ts';
import { type Drift, lanesOf } from './drift.ts';
import { findPath } from './path.ts';

/** Clears a pair, thaws the ice beside it, and lets the drift pack the board. Throws unless the move is legal. */
export function play(board: Board, move: Move, drift: Drift): Board {
  if (!findPath(board, move[0], move[1])) throw new Error(`Cells ${move[0]} and ${move[1]} do not link.`);
  const thawed = move.flatMap((cell) => neighbours(board, cell));
  const cells: number[] = board.cells.map((value) => (value === STONE ? STONE : EMPTY));
  trace(board, move, drift).forEach((to, from) => {
    if (to >= 0) cells[to] = thawed.includes(from) ? faceOf(board.cells[from]) : board.cells[from];
  });
  return { columns: board.columns, rows: board.rows, cells };
}

/** For each cell before a move, the cell that its tile is in afterwards, or −1 if it has none. */
export function trace(board: Board, move: Move, drift: Drift): number[] {
  const origins = board.cells.map((value, cell) => (isTile(value) && !move.includes(cell) ? cell : -1));
  for (const lane of lanesOf(board, drift)) {
    const packed = lane.map((cell) => origins[cell]).filter((origin) => origin >= 0);
    lane.forEach((cell, index) => {
      origins[cell] = packed[index] ?? -1;
    });
  }
  const destinations = origins.map(() => -1);
  origins.forEach((origin, cell) => {
    if (origin >= 0) destinations[origin] = cell;
  });
  return destinations;
}
