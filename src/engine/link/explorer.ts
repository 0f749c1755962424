import { createRandom } from '../random.ts';
import type { Search } from '../search.ts';
import { Archive } from './archive.ts';
import { type Board, countTiles, faceOf, isTile, MAX_FACES, type Move } from './board.ts';
import type { Drift } from './drift.ts';
import { Heap } from './heap.ts';
import { moveCodes } from './moves.ts';
import { oddFace } from './notation.ts';
import { originOf, Table, type Tiles } from './table.ts';

/** A verdict that, when undecided, keeps the line that got furthest. */
export type Finding =
  { verdict: 'winnable'; solution: Move[] } | { verdict: 'lost' } | { verdict: 'unknown'; furthest: Move[] };

// A move's priority: high for a pair that has seldom linked, higher where many moves are open, and a little luck.
const NOVELTY = 3000;
const PER_OPEN_MOVE = 20;
const OPEN_MOVES_COUNTED = 40;
const LUCK = 400;

const WORK_PER_SLICE = 100_000;
/** What a position and each of its moves cost, in time and memory, beside a cell. */
const POSITION_WORK = 40;
const MOVE_WORK = 4;

// A move waits in a heap as one number: its priority, then the position it starts from, then its code.
const MOVE_SPAN = 2 ** 18;
const POSITION_SPAN = 2 ** 20;

/** Searches for a winning line until it has done `budget` work, which is roughly the cells it has looked at. */
export function* exploring(board: Board, drift: Drift, budget: number): Search<Finding> {
  if (oddFace(board)) return { verdict: 'lost' };
  if (countTiles(board) === 0) return { verdict: 'winnable', solution: [] };
  return yield* new Explorer(board, drift).run(budget);
}

/**
 * Keeps the untried moves of every depth and goes down the depths again and again, trying the best of each.
 * The best is the pair of tiles that has linked least often: a hard board has one narrow way through, and
 * thousands of ways to reorder the same easy pairs. No move is dropped, so running out of them proves a loss.
 */
class Explorer {
  private readonly table: Table;
  private readonly archive: Archive;
  private readonly tiles: Tiles;
  private readonly waiting: Heap[];
  /** For each two tiles, in how many positions they have linked. */
  private readonly linked: Int32Array;
  private readonly copies = new Int32Array(MAX_FACES);
  private readonly random = createRandom(0);
  private work = 0;

  constructor(board: Board, drift: Drift) {
    this.table = new Table(board, drift);
    this.archive = new Archive(this.table);
    this.tiles = this.table.start();
    this.waiting = Array.from({ length: countTiles(board) / 2 }, () => new Heap());
    this.linked = new Int32Array(board.cells.length ** 2);
  }

  *run(budget: number): Search<Finding> {
    const { archive, table, tiles, waiting } = this;
    const first = table.show(tiles);
    this.enqueue(first, archive.add(tiles, first.cells, -1, 0), waiting[0]);
    let furthest = { depth: -1, position: 0 };
    let pause = WORK_PER_SLICE;
    while (waiting.some((heap) => !heap.empty)) {
      for (let depth = 0; depth < waiting.length; depth++) {
        while (!waiting[depth].empty) {
          if (this.work >= budget) return { verdict: 'unknown', furthest: archive.lineTo(furthest.position) };
          if (this.work >= pause) {
            pause = this.work + WORK_PER_SLICE;
            yield;
          }
          const entry = waiting[depth].pop();
          const rest = Math.floor(entry / MOVE_SPAN);
          const move = entry - rest * MOVE_SPAN;
          const parent = rest - Math.floor(rest / POSITION_SPAN) * POSITION_SPAN;
          tiles.set(archive.tilesOf(parent));
          table.play(tiles, move);
          this.work += tiles.length / 2;
          const board = table.show(tiles);
          const position = archive.add(tiles, board.cells, parent, move);
          if (position < 0) continue;
          if (depth === waiting.length - 1)
            return { verdict: 'winnable', solution: archive.lineTo(position) };
          if (depth > furthest.depth) furthest = { depth, position };
          if (this.enqueue(board, position, waiting[depth + 1])) break;
        }
      }
    }
    return { verdict: 'lost' };
  }

  /** Lines up the moves of the current position, and says whether it has any. */
  private enqueue(board: Board, position: number, heap: Heap): boolean {
    const { tiles, linked } = this;
    const moves = this.worthTrying(board);
    const openness = PER_OPEN_MOVE * Math.min(moves.length, OPEN_MOVES_COUNTED);
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      const a = originOf(tiles[move >> 9]);
      const b = originOf(tiles[move & 511]);
      const times = ++linked[Math.min(a, b) * tiles.length + Math.max(a, b)];
      const priority = Math.floor(NOVELTY / Math.sqrt(times)) + openness + this.random(LUCK);
      heap.push((priority * POSITION_SPAN + position) * MOVE_SPAN + move);
    }
    this.work += tiles.length + POSITION_WORK + MOVE_WORK * moves.length;
    return moves.length > 0;
  }

  private worthTrying(board: Board): Int32Array {
    const moves = moveCodes(board);
    if (!this.table.still) return moves;
    // Where nothing drifts, the last two of a face must go together, and going now can only open paths.
    const copies = this.copies.fill(0);
    for (const value of board.cells) if (isTile(value)) copies[faceOf(value)]++;
    const safe = moves.findIndex((move) => copies[board.cells[move >> 9]] === 2);
    return safe < 0 ? moves : moves.subarray(safe, safe + 1);
  }
}
