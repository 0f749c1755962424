import { createRandom } from '../random.ts';
import type { Search } from '../search.ts';
import { type Board, countTiles, faceOf, isTile, MAX_CELLS, MAX_FACES, type Move } from './board.ts';
import type { Drift } from './drift.ts';
import { countMoves, decode, type MoveCode, moveCodes } from './moves.ts';
import { Table } from './table.ts';

export interface Sweep {
  /** `exhausted` means that no position was dropped and none won; `narrow`, that some were dropped. */
  readonly outcome: 'won' | 'exhausted' | 'narrow';
  /** The longest line found. */
  readonly moves: Move[];
}

/** A move, and the line that led to it. */
interface Line {
  readonly move: MoveCode;
  readonly before: Line | undefined;
}

interface Position {
  readonly cells: readonly number[];
  readonly line: Line | undefined;
  /** How many equal pairs, linked or not, the line has used up. */
  readonly pairsLost: number;
}

/** A position one move on. Most are dropped, so their cells are not kept but replayed when needed. */
interface Candidate {
  readonly parent: Position;
  readonly move: MoveCode;
  readonly pairsLost: number;
  readonly score: number;
}

const WORK_PER_SLICE = 100_000;
/** Boards with few faces have thousands of moves, and almost any will do. */
const MOVES_PER_WIDTH = 8;
const PAIR_WEIGHT = 0.8;

/** Searches move by move, keeping only the most promising positions at each depth. */
export class Beam {
  private readonly start: Board;
  private readonly table: Table;
  private readonly budget: number;
  private readonly scratch: number[];
  private readonly copies = new Int32Array(MAX_FACES);
  private work = 0;
  private pause = WORK_PER_SLICE;
  private dropped = false;

  constructor(start: Board, drift: Drift, budget: number) {
    this.start = start;
    this.table = new Table(start, drift);
    this.budget = budget;
    this.scratch = [...start.cells];
  }

  get spent(): boolean {
    return this.work >= this.budget;
  }

  *sweep(width: number): Search<Sweep> {
    let kept: Position[] = [{ cells: [...this.start.cells], line: undefined, pairsLost: 0 }];
    this.dropped = false;
    for (let tiles = countTiles(this.start); tiles > 0; tiles -= 2) {
      const seen = new Map<number, Candidate>();
      const alive: Candidate[] = [];
      for (const parent of kept) {
        if (this.spent) return { outcome: 'narrow', moves: movesOf(kept[0].line) };
        for (const move of this.movesFrom(parent, width * MOVES_PER_WIDTH)) {
          const candidate = this.consider(parent, move, seen);
          if (candidate && (candidate.score > -Infinity || tiles === 2)) alive.push(candidate);
          if (this.work < this.pause) continue;
          this.pause = this.work + WORK_PER_SLICE;
          yield;
        }
      }
      if (alive.length === 0) {
        return { outcome: this.dropped ? 'narrow' : 'exhausted', moves: movesOf(kept[0].line) };
      }
      if (alive.length > width) this.dropped = true;
      alive.sort((a, b) => b.score - a.score);
      kept = alive.slice(0, width).map((candidate) => this.realise(candidate));
    }
    return { outcome: 'won', moves: movesOf(kept[0].line) };
  }

  private movesFrom({ cells }: Position, limit: number): Int32Array {
    const moves = moveCodes(this.table.board(cells));
    this.copies.fill(0);
    for (const value of cells) if (isTile(value)) this.copies[faceOf(value)]++;
    // Where nothing drifts, the last two of a face must go together, and going now can only open paths.
    const safe = this.table.still ? moves.findIndex((move) => this.copies[cells[move >> 9]] === 2) : -1;
    if (safe >= 0) return moves.subarray(safe, safe + 1);
    if (moves.length <= limit) return moves;
    this.dropped = true;
    return moves.subarray(0, limit);
  }

  /** Scores the position after a move, unless another order of moves has already reached it. */
  private consider(parent: Position, move: MoveCode, seen: Map<number, Candidate>): Candidate | undefined {
    const { scratch } = this;
    for (let cell = 0; cell < scratch.length; cell++) scratch[cell] = parent.cells[cell];
    this.table.play(scratch, move);
    this.work += scratch.length;
    const key = hash(scratch);
    const twin = seen.get(key);
    // Equal hashes are not enough: a proof that the board is lost must not rest on luck.
    if (twin && this.realise(twin).cells.every((value, cell) => value === scratch[cell])) return undefined;

    const open = countMoves(this.table.board(scratch));
    this.work += open;
    const pairsLost = parent.pairsLost + 2 * this.copies[parent.cells[move >> 9]] - 3;
    const candidate = {
      parent,
      move,
      pairsLost,
      score: open > 0 ? open - PAIR_WEIGHT * pairsLost : -Infinity,
    };
    seen.set(key, candidate);
    return candidate;
  }

  private realise({ parent, move, pairsLost }: Candidate): Position {
    const cells = parent.cells.slice();
    this.table.play(cells, move);
    return { cells, pairsLost, line: { move, before: parent.line } };
  }
}

function movesOf(line: Line | undefined): Move[] {
  return line ? [...movesOf(line.before), decode(line.move)] : [];
}

const random = createRandom(1);
const CELL_KEYS = Int32Array.from({ length: MAX_CELLS }, () => random(2 ** 32));

function hash(cells: readonly number[]): number {
  let sum = 0;
  for (let cell = 0; cell < cells.length; cell++) sum = (sum + Math.imul(CELL_KEYS[cell], cells[cell])) | 0;
  return sum >> 2;
}
