import { type Board, EMPTY, faceOf, ICE, isIced, isTile, neighbours, STONE } from './board.ts';
import { type Drift, lanesOf } from './drift.ts';
import type { MoveCode } from './moves.ts';

/**
 * A position in a search. In place of its face a tile holds the cell that it began in, so that it can be
 * followed as it drifts, with `FROZEN` added while it is iced.
 */
export type Tiles = Int16Array;

const FROZEN = 512;

export const originOf = (tile: number): number => tile & (FROZEN - 1);
export const isFrozen = (tile: number): boolean => tile >= FROZEN;

/** What stays the same through a game, worked out once so that a search can play moves fast and in place. */
export class Table {
  /** The neighbours of each cell. */
  readonly sides: readonly number[][];
  private readonly first: Board;
  private readonly lanes: number[][];
  private readonly icy: boolean;
  /** The cell value that each tile stands for, offset by two to make room for `STONE` and `EMPTY`. */
  private readonly values = new Int8Array(2 * FROZEN + 2);
  private readonly shown: { columns: number; rows: number; cells: number[] };

  constructor(first: Board, drift: Drift) {
    this.first = first;
    this.sides = first.cells.map((_, cell) => neighbours(first, cell));
    this.lanes = lanesOf(first, drift).filter((lane) => lane.length > 1);
    this.icy = first.cells.some(isIced);
    this.shown = { columns: first.columns, rows: first.rows, cells: [...first.cells] };
    first.cells.forEach((value, cell) => {
      this.values[cell + 2] = faceOf(value);
      this.values[cell + FROZEN + 2] = faceOf(value) + ICE;
    });
    this.values.set([STONE, EMPTY]);
  }

  /** Whether tiles stay where they are, so that clearing a pair can only open paths. */
  get still(): boolean {
    return this.lanes.length === 0;
  }

  start(): Tiles {
    return Int16Array.from(this.first.cells, (value, cell) =>
      isTile(value) ? cell + (isIced(value) ? FROZEN : 0) : value,
    );
  }

  /** The position with its faces showing. The next call overwrites it. */
  show(tiles: Tiles): Board {
    const { values, shown } = this;
    const { cells } = shown;
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = values[tiles[cell] + 2];
    return shown;
  }

  shows(tiles: Tiles, cells: readonly number[]): boolean {
    const { values } = this;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== values[tiles[cell] + 2]) return false;
    return true;
  }

  /** Plays a move that is known to be legal. */
  play(tiles: Tiles, move: MoveCode): void {
    this.clear(tiles, move >> 9);
    this.clear(tiles, move & 511);
    for (let index = 0; index < this.lanes.length; index++) pack(tiles, this.lanes[index]);
  }

  private clear(tiles: Tiles, cell: number): void {
    tiles[cell] = EMPTY;
    if (!this.icy) return;
    for (const side of this.sides[cell]) if (isFrozen(tiles[side])) tiles[side] -= FROZEN;
  }
}

function pack(tiles: Tiles, lane: readonly number[]): void {
  let filled = 0;
  for (let index = 0; index < lane.length; index++) {
    const tile = tiles[lane[index]];
    if (tile < 0) continue;
    if (filled < index) {
      tiles[lane[filled]] = tile;
      tiles[lane[index]] = EMPTY;
    }
    filled++;
  }
}
