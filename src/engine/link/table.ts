import { type Board, EMPTY, ICE, isIced, neighbours } from './board.ts';
import { type Drift, lanesOf } from './drift.ts';
import type { MoveCode } from './moves.ts';

/** What stays the same through a game, worked out once so that a search can play moves fast and in place. */
export class Table {
  private readonly start: Board;
  private readonly lanes: number[][];
  private readonly sides: number[][] | undefined;

  constructor(start: Board, drift: Drift) {
    this.start = start;
    this.lanes = lanesOf(start, drift).filter((lane) => lane.length > 1);
    if (start.cells.some(isIced)) this.sides = start.cells.map((_, cell) => neighbours(start, cell));
  }

  /** Whether tiles stay where they are, so that clearing a pair can only open paths. */
  get still(): boolean {
    return this.lanes.length === 0;
  }

  board(cells: readonly number[]): Board {
    return { columns: this.start.columns, rows: this.start.rows, cells };
  }

  /** Plays a move that is known to be legal. */
  play(cells: number[], move: MoveCode): void {
    this.clear(cells, move >> 9);
    this.clear(cells, move & 511);
    for (let index = 0; index < this.lanes.length; index++) pack(cells, this.lanes[index]);
  }

  private clear(cells: number[], cell: number): void {
    cells[cell] = EMPTY;
    if (!this.sides) return;
    // A mask, not a subtraction: the dealer keeps a tile's origin in the bits above the ice.
    for (const side of this.sides[cell]) if (cells[side] >= 0) cells[side] &= ~ICE;
  }
}

function pack(cells: number[], lane: readonly number[]): void {
  let filled = 0;
  for (let index = 0; index < lane.length; index++) {
    const value = cells[lane[index]];
    if (value < 0) continue;
    if (filled < index) {
      cells[lane[filled]] = value;
      cells[lane[index]] = EMPTY;
    }
    filled++;
  }
}
