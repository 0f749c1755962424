import type { Search } from '../search.ts';
import { distance, neighbours } from './grid.ts';

const PLACINGS_PER_SLICE = 1 << 15;
const UNREACHED = 255;

/**
 * Fills `costs` with a pattern database: for each placing of `pieces`, the fewest moves of those pieces that
 * bring them home while all others move for free. A placing lists the pieces' cells as the digits of a
 * number, lowest first, in the base of the board's cell count.
 */
export function* fillingCosts(
  rows: number,
  columns: number,
  pieces: readonly number[],
  costs: Uint8Array,
): Search<void> {
  if (pieces.length === 1) {
    for (const cell of costs.keys()) costs[cell] = distance(columns, cell, pieces[0] - 1);
    return;
  }
  const wave = new Wave(rows, columns, pieces, costs);
  do {
    for (let start = 0; start < costs.length; start += PLACINGS_PER_SLICE) {
      wave.spread(start, Math.min(costs.length, start + PLACINGS_PER_SLICE));
      yield;
    }
  } while (wave.deepen());
}

/**
 * A breadth-first search outwards from solved. For each placing it keeps the cells where the gap may be as
 * the bits of one word, which limits it to boards of 30 cells.
 */
class Wave {
  private readonly size: number;
  private readonly around: Int32Array;
  private readonly notLeftmost: number;
  private readonly notRightmost: number;
  private readonly cells: Int32Array;
  private readonly seen: Int32Array;
  private front: Int32Array;
  private next: Int32Array;
  private cost = 0;
  private grew = false;

  constructor(
    rows: number,
    private readonly columns: number,
    pieces: readonly number[],
    private readonly costs: Uint8Array,
  ) {
    this.size = rows * columns;
    const all = Array.from({ length: this.size }, (_, cell) => cell);
    this.around = Int32Array.from(all, (cell) => bits(neighbours(rows, columns, cell)));
    this.notLeftmost = bits(all.filter((cell) => cell % columns > 0));
    this.notRightmost = bits(all.filter((cell) => cell % columns < columns - 1));
    this.cells = new Int32Array(pieces.length);
    this.seen = new Int32Array(costs.length);
    this.front = new Int32Array(costs.length);
    this.next = new Int32Array(costs.length);
    const home = pieces.reduceRight((placing, piece) => placing * this.size + piece - 1, 0);
    this.front[home] = bits([this.size - 1]);
    costs.fill(UNREACHED);
  }

  spread(start: number, end: number): void {
    const { front, seen } = this;
    for (let placing = start; placing < end; placing++) {
      if (front[placing] === 0) continue;
      const gaps = front[placing] & ~seen[placing];
      front[placing] = 0;
      if (gaps !== 0) this.visit(placing, gaps);
    }
  }

  /** Turns to the placings one move further out. False when there are none. */
  deepen(): boolean {
    const { grew } = this;
    [this.front, this.next] = [this.next, this.front];
    this.cost++;
    this.grew = false;
    return grew;
  }

  private visit(placing: number, gaps: number): void {
    const { size, cells, next } = this;
    let free = (1 << size) - 1;
    for (let digit = 0, rest = placing; digit < cells.length; digit++) {
      const higher = (rest / size) | 0;
      cells[digit] = rest - higher * size;
      free ^= 1 << cells[digit];
      rest = higher;
    }
    const reach = this.flood(gaps, free);
    if (this.seen[placing] === 0) this.costs[placing] = this.cost;
    this.seen[placing] |= reach;
    this.grew = true;
    for (let digit = 0, weight = 1; digit < cells.length; digit++, weight *= size) {
      const from = cells[digit];
      for (let open = this.around[from] & reach; open !== 0; open &= open - 1) {
        const to = 31 - Math.clz32(open & -open);
        next[placing + (to - from) * weight] |= 1 << from;
      }
    }
  }

  /** The `free` cells that the gap can reach from `gaps`. */
  private flood(gaps: number, free: number): number {
    const { columns, notLeftmost, notRightmost } = this;
    for (let reach = gaps; ; ) {
      const across = ((reach & notLeftmost) >> 1) | ((reach & notRightmost) << 1);
      const wider = (reach | across | (reach >> columns) | (reach << columns)) & free;
      if (wider === reach) return reach;
      reach = wider;
    }
  }
}

function bits(cells: readonly number[]): number {
  return cells.reduce((word, cell) => word | (1 << cell), 0);
}
