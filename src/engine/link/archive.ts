import { createRandom } from '../random.ts';
import { MAX_CELLS, type Move } from './board.ts';
import { decode, type MoveCode } from './moves.ts';
import type { Table, Tiles } from './table.ts';

const random = createRandom(1);
const CELL_KEYS = Int32Array.from({ length: MAX_CELLS }, () => random(2 ** 32));
const PAGE = 256;

/** The positions that a search has reached, numbered from 0, each once and with the move that led to it. */
export class Archive {
  private readonly table: Table;
  /** Many positions share an array, which is far lighter than one each. */
  private readonly pages: Tiles[] = [];
  private readonly parents: number[] = [];
  private readonly moves: MoveCode[] = [];
  private readonly byHash = new Map<number, number>();

  constructor(table: Table) {
    this.table = table;
  }

  /** Gives a position its number, or −1 if the same faces already lie the same way in another. */
  add(tiles: Tiles, cells: readonly number[], parent: number, move: MoveCode): number {
    const key = hash(cells);
    const twin = this.byHash.get(key);
    // Equal hashes are not enough: a proof that the board is lost must not rest on luck.
    if (twin !== undefined && this.table.shows(this.tilesOf(twin), cells)) return -1;
    const position = this.parents.length;
    if (position % PAGE === 0) this.pages.push(new Int16Array(PAGE * tiles.length));
    this.pages[this.pages.length - 1].set(tiles, (position % PAGE) * tiles.length);
    this.parents.push(parent);
    this.moves.push(move);
    this.byHash.set(key, position);
    return position;
  }

  tilesOf(position: number): Tiles {
    const page = this.pages[Math.floor(position / PAGE)];
    const size = page.length / PAGE;
    const start = (position % PAGE) * size;
    return page.subarray(start, start + size);
  }

  /** The moves from position 0 to this one. */
  lineTo(position: number): Move[] {
    const line: Move[] = [];
    for (let at = position; at > 0; at = this.parents[at]) line.push(decode(this.moves[at]));
    return line.reverse();
  }
}

function hash(cells: readonly number[]): number {
  let sum = 0;
  for (let cell = 0; cell < cells.length; cell++) sum = (sum + Math.imul(CELL_KEYS[cell], cells[cell])) | 0;
  return sum >> 2;
}
