import type { Search } from '../search.ts';
import { neighbourTable, WAYS } from './grid.ts';
import { type Board, GAP, play } from './rules.ts';

const STATES_PER_SLICE = 30_000;

export function isTopRowDone({ columns, cells }: Board): boolean {
  return cells.slice(0, columns).every((piece, cell) => piece === cell + 1);
}

/**
 * Finishes the top row of a board of three rows or more, as a person would: a piece at a time, and the last
 * two together, since the very last cannot get in once its neighbour is fixed.
 */
export function* finishingTopRow(start: Board): Search<{ board: Board; moves: number[] }> {
  let board = start;
  const moves: number[] = [];
  for (let piece = 1; piece < start.columns; piece++) {
    const route = new Route(board, piece, piece === start.columns - 1 ? piece + 1 : undefined);
    while (!route.gapPath) {
      route.advance(STATES_PER_SLICE);
      yield;
    }
    for (const cell of route.gapPath) {
      moves.push(board.cells[cell]);
      board = play(board, board.cells[cell]);
    }
  }
  return { board, moves };
}

/**
 * A breadth-first search that brings one or two pieces home and moves no lower piece. A state is the cells of
 * the second piece, the first and the gap, as the digits of a number.
 */
class Route {
  /** The cells that the gap passes through, once they are known. */
  gapPath: number[] | undefined;
  private readonly size: number;
  private readonly around: Int8Array;
  private readonly goal: number;
  private readonly queue: Int32Array;
  /** By state: one more than the gap's cell a move earlier, or 0 if the state is yet to be reached. */
  private readonly cameFrom: Uint8Array;
  private head = 0;
  private tail = 1;

  constructor(
    { rows, columns, cells }: Board,
    first: number,
    private readonly second: number | undefined,
  ) {
    const size = cells.length;
    const placing = (cellOf: (piece: number) => number): number =>
      (second === undefined ? 0 : cellOf(second) * size) + cellOf(first);
    this.size = size;
    this.around = neighbourTable(rows, columns).map((cell) => (cell < first - 1 ? -1 : cell));
    this.goal = placing((piece) => piece - 1);
    this.queue = new Int32Array(size ** (second === undefined ? 2 : 3));
    this.cameFrom = new Uint8Array(this.queue.length);
    this.queue[0] = placing((piece) => cells.indexOf(piece)) * size + cells.indexOf(GAP);
    this.cameFrom[this.queue[0]] = size + 1;
  }

  advance(allowance: number): void {
    const { size, around, queue, cameFrom } = this;
    for (let spent = 0; spent < allowance; spent++) {
      if (this.head === this.tail) throw new Error('The top row cannot be finished.');
      const state = queue[this.head++];
      const gap = state % size;
      if (state - gap === this.goal * size) {
        this.gapPath = this.pathTo(state);
        return;
      }
      for (let way = 0; way < WAYS; way++) {
        const cell = around[gap * WAYS + way];
        if (cell < 0) continue;
        const next = this.moveGap(state, cell);
        if (cameFrom[next] !== 0) continue;
        cameFrom[next] = gap + 1;
        queue[this.tail++] = next;
      }
    }
  }

  private moveGap(state: number, cell: number): number {
    const { size } = this;
    const placing = (state / size) | 0;
    const second = (placing / size) | 0;
    const step = cell - (state - placing * size);
    if (cell === placing - second * size) return state + step - step * size;
    if (cell === second && this.second !== undefined) return state + step - step * size * size;
    return state + step;
  }

  private pathTo(end: number): number[] {
    const path: number[] = [];
    for (let state = end; state !== this.queue[0]; state = this.moveGap(state, this.cameFrom[state] - 1)) {
      path.push(state % this.size);
    }
    return path.reverse();
  }
}
