import type { Random } from '../random.ts';
import type { Search } from '../search.ts';
import { type Board, countTiles, ICE, isTile, type Move } from './board.ts';
import type { Drift } from './drift.ts';
import { decode, encode, type MoveCode, moveCodes } from './moves.ts';
import { isFrozen, originOf, Table, type Tiles } from './table.ts';

/** A way to clear a layout whose tiles have no faces yet, or to get as far as the search could. */
export interface Peeling {
  readonly moves: Move[];
  /** For each move, the cells in which its two tiles began. */
  readonly pairs: Move[];
  /** The cells in which the tiles that were never cleared began. */
  readonly stranded: number[];
}

const WORK_PER_SLICE = 40_000;
/** After this many failures, any way to clear the layout matters more than a hard opening. */
const PICKY_ATTEMPTS = 20;

/**
 * Plays the tiles of a layout as if they all matched. Stones and ice can strand tiles; then it starts again
 * and clears those sooner, until it has listed `budget` cells and links.
 */
export function* peeling(layout: Board, drift: Drift, random: Random, budget: number): Search<Peeling> {
  const blank = { ...layout, cells: layout.cells.map((value) => (isTile(value) ? value & ICE : value)) };
  const table = new Table(blank, drift);
  const open = new Set(moveCodes(blank));
  // A random pairing has about this many pairs that link at once. More would make the deal easy to open.
  const openPairs = Math.round(open.size / Math.max(1, countTiles(layout) - 1));
  const blame = layout.cells.map(() => 0);
  let work = 0;
  let pause = WORK_PER_SLICE;

  for (let attempt = 0; ; attempt++) {
    const tiles = table.start();
    const moves: Move[] = [];
    const pairs: Move[] = [];
    for (let links = moveCodes(blank); links.length > 0; links = moveCodes(table.show(tiles))) {
      const urgency = attempt > 0 ? urgencies(table, tiles, blame) : blame;
      const shunOpen = moves.length >= openPairs && attempt < PICKY_ATTEMPTS;
      const link = choose(links, random, (a, b) =>
        shunOpen && open.has(encode(originOf(tiles[a]), originOf(tiles[b]))) ? -1 : urgency[a] + urgency[b],
      );
      const [a, b] = decode(link);
      moves.push([a, b]);
      pairs.push([originOf(tiles[a]), originOf(tiles[b])]);
      table.play(tiles, link);
      work += tiles.length + links.length;
      if (work < pause) continue;
      pause = work + WORK_PER_SLICE;
      yield;
    }
    const stranded = [...tiles].filter(isTile).map(originOf);
    if (stranded.length === 0 || moves.length === 0 || work >= budget) return { moves, pairs, stranded };
    // Old blame fades, or a few tiles would fix the order for good.
    for (let cell = 0; cell < blame.length; cell++) if (random(8) === 0) blame[cell] >>= 1;
    for (const cell of stranded) blame[cell] += 1 + random(2);
  }
}

/** For each cell, the blame of its tile and of the ice that clearing it would thaw. */
function urgencies(table: Table, tiles: Tiles, blame: readonly number[]): number[] {
  const urgency = blame.map(() => 0);
  tiles.forEach((tile, cell) => {
    if (isFrozen(tile)) for (const side of table.sides[cell]) urgency[side] += blame[originOf(tile)];
    else if (isTile(tile)) urgency[cell] += blame[tile];
  });
  return urgency;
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
