import type { Random } from '../random.ts';
import type { Search } from '../search.ts';
import { type Board, countTiles, ICE, isTile, type Move, neighbours } from './board.ts';
import type { Drift } from './drift.ts';
import { decode, type MoveCode, moveCodes } from './moves.ts';
import { Table } from './table.ts';

/** A way to clear a layout whose tiles have no faces yet, or to get as far as the search could. */
export interface Peeling {
  readonly moves: Move[];
  /** For each move, the cells in which its two tiles began. */
  readonly pairs: Move[];
  /** The cells in which the tiles that were never cleared began. */
  readonly stranded: number[];
}

/** A tile under way carries the cell it began in, above its ice bit. */
const ORIGIN_SHIFT = 7;
const WORK_PER_SLICE = 40_000;
/** After this many failures, any way to clear the layout matters more than a hard opening. */
const PICKY_ATTEMPTS = 20;

/**
 * Plays the tiles of a layout as if they all matched. Stones and ice can strand tiles; then it starts again
 * and clears those sooner, until it has listed `budget` cells and links.
 */
export function* peeling(layout: Board, drift: Drift, random: Random, budget: number): Search<Peeling> {
  const table = new Table(layout, drift);
  const linksOf = (cells: readonly number[]): Int32Array =>
    moveCodes(table.board(cells.map((value) => (isTile(value) ? value & ICE : value))));
  const open = new Set(linksOf(layout.cells));
  // A random pairing has about this many pairs that link at once. More would make the deal easy to open.
  const openPairs = Math.round(open.size / Math.max(1, countTiles(layout) - 1));
  const sides = layout.cells.map((_, cell) => neighbours(layout, cell));
  const blame = layout.cells.map(() => 0);
  let work = 0;
  let pause = WORK_PER_SLICE;

  for (let attempt = 0; ; attempt++) {
    const cells = layout.cells.map((value, cell) =>
      isTile(value) ? (cell << ORIGIN_SHIFT) | (value & ICE) : value,
    );
    const origin = (cell: number): number => cells[cell] >> ORIGIN_SHIFT;
    const urgency = (cell: number): number => {
      const frozen = sides[cell].filter((side) => isTile(cells[side]) && cells[side] & ICE);
      return frozen.reduce((sum, side) => sum + blame[origin(side)], blame[origin(cell)]);
    };
    const moves: Move[] = [];
    const pairs: Move[] = [];
    for (let links = linksOf(cells); links.length > 0; links = linksOf(cells)) {
      const urgencies = cells.map((value, cell) => (attempt > 0 && isTile(value) ? urgency(cell) : 0));
      const shunOpen = moves.length >= openPairs && attempt < PICKY_ATTEMPTS;
      const link = choose(links, random, (a, b) => {
        const [from, to] = [origin(a), origin(b)];
        const wasOpen = shunOpen && open.has((Math.min(from, to) << 9) | Math.max(from, to));
        return wasOpen ? -1 : urgencies[a] + urgencies[b];
      });
      const [a, b] = decode(link);
      moves.push([a, b]);
      pairs.push([origin(a), origin(b)]);
      table.play(cells, link);
      work += cells.length + links.length;
      if (work < pause) continue;
      pause = work + WORK_PER_SLICE;
      yield;
    }
    const stranded = cells.filter(isTile).map((value) => value >> ORIGIN_SHIFT);
    if (stranded.length === 0 || moves.length === 0 || work >= budget) return { moves, pairs, stranded };
    // Old blame fades, or a few tiles would fix the order for good.
    for (let cell = 0; cell < blame.length; cell++) if (random(8) === 0) blame[cell] >>= 1;
    for (const cell of stranded) blame[cell] += 1 + random(2);
  }
}

/** One of the links with the highest rank, each as likely as the next. */
function choose(links: Int32Array, random: Random, rank: (a: number, b: number) => number): MoveCode {
  let best: MoveCode[] = [];
  let bestRank = -Infinity;
  for (const link of links) {
    const value = rank(link >> 9, link & 511);
    if (value < bestRank) continue;
    if (value > bestRank) best = [];
    bestRank = value;
    best.push(link);
  }
  return best[random(best.length)];
}

/** Gives the two tiles of each pair the same face. Stones and ice stay as they are. */
export function paint(layout: Board, pairs: readonly Move[], faces: readonly number[]): Board {
  const cells = [...layout.cells];
  pairs.forEach((pair, index) => {
    for (const cell of pair) cells[cell] = faces[index] | (cells[cell] & ICE);
  });
  return { columns: layout.columns, rows: layout.rows, cells };
}
