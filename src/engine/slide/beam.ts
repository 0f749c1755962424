import { createRandom } from '../random.ts';
import type { Search } from '../search.ts';
import { neighbourTable, WAYS } from './grid.ts';
import { type Board, GAP, isSolved } from './rules.ts';
import { entriesOf, type Tables, totalCost } from './tables.ts';

const SEEN_SLOTS = 1 << 18;

// A position is a record of words: these fields, then each group's entry in both views.
const SCORE = 0;
const HASH = 1;
const GAP_CELL = 2;
const LAST_GAP_CELL = 3;
const ENTRIES = 4;

/**
 * Beam search: after each move, keeps the `width` positions that look nearest to solved.
 * Its solution is short but unproven, and it finds none if it needs more than `longest` moves.
 */
export function* findingGood(
  board: Board,
  tables: Tables,
  width: number,
  longest: number,
): Search<number[] | undefined> {
  if (isSolved(board)) return [];
  const beam = new Beam(board, tables, width);
  for (let moves = 0; moves < longest; moves++) {
    beam.advance();
    if (beam.solution) return beam.solution;
    yield;
  }
  return undefined;
}

interface Layer {
  readonly records: Int32Array;
  readonly cells: Uint8Array;
}

class Beam {
  solution: number[] | undefined;
  private count = 1;
  private layer: Layer;
  private spare: Layer;
  private readonly stride: number;
  private readonly around: Int8Array;
  /** By `piece * size + cell`: random words, whose exclusive or is a position's hash. */
  private readonly keys: Int32Array;
  /** Recent hashes. Forgetting or confusing two can cost moves, but never makes a solution wrong. */
  private readonly seen = new Int32Array(SEEN_SLOTS);
  /** The moves on offer, each as `position * WAYS + way`, and the scores that they lead to. */
  private readonly offers: Int32Array;
  private readonly scores: Int32Array;
  /** By move and position: the position that it came from, and the piece moved. */
  private readonly trail: { parents: Uint16Array; pieces: Uint8Array }[] = [];

  constructor(
    board: Board,
    private readonly tables: Tables,
    private readonly width: number,
  ) {
    const { size, groupCount, plain, mirrored } = tables;
    const random = createRandom(0);
    this.stride = ENTRIES + 2 * groupCount;
    this.around = neighbourTable(board.rows, board.columns);
    this.keys = Int32Array.from({ length: size * size }, () => random(2 ** 32));
    this.offers = new Int32Array(width * WAYS);
    this.scores = new Int32Array(width * WAYS);
    [this.layer, this.spare] = [0, 1].map(() => ({
      records: new Int32Array(width * this.stride),
      cells: new Uint8Array(width * size),
    }));
    // The sum of both views tells positions apart more finely than the larger would.
    const entries = Int32Array.of(
      ...entriesOf(tables, plain, board.cells),
      ...entriesOf(tables, mirrored, board.cells),
    );
    this.layer.records.set([totalCost(tables, entries), 1, board.cells.indexOf(GAP), -1, ...entries]);
    this.layer.cells.set(board.cells);
  }

  advance(): void {
    const offered = this.listOffers();
    const { scores, offers, width } = this;
    let { cutoff, ties } = cutoffOf(scores.subarray(0, offered), width);
    const step = { parents: new Uint16Array(width), pieces: new Uint8Array(width) };
    this.trail.push(step);
    let kept = 0;
    for (let index = 0; index < offered; index++) {
      const score = scores[index];
      if (score > cutoff || (score === cutoff && ties-- <= 0)) continue;
      const parent = (offers[index] / WAYS) | 0;
      step.parents[kept] = parent;
      step.pieces[kept] = this.keep(parent, offers[index] % WAYS, score, kept);
      if (score === 0) this.solution = this.movesTo(kept);
      kept++;
    }
    this.count = kept;
    [this.layer, this.spare] = [this.spare, this.layer];
  }

  /** Scores every move that leads somewhere new, and returns how many there are. */
  private listOffers(): number {
    const { stride, around, keys, seen, offers, scores } = this;
    const { size, groupCount, costs, plain, mirrored } = this.tables;
    const { records, cells } = this.layer;
    let offered = 0;
    for (let position = 0; position < this.count; position++) {
      const record = position * stride;
      const gap = records[record + GAP_CELL];
      for (let way = 0; way < WAYS; way++) {
        const cell = around[gap * WAYS + way];
        if (cell < 0 || cell === records[record + LAST_GAP_CELL]) continue;
        const piece = cells[position * size + cell];
        const from = piece * size + cell;
        const to = piece * size + gap;
        const hash = records[record + HASH] ^ keys[from] ^ keys[to];
        if (seen[hash & (SEEN_SLOTS - 1)] === hash) continue;
        seen[hash & (SEEN_SLOTS - 1)] = hash;
        const first = records[record + ENTRIES + plain.groups[piece]];
        const second = records[record + ENTRIES + groupCount + mirrored.groups[piece]];
        const before = costs[first] + costs[second];
        const after =
          costs[first + plain.terms[to] - plain.terms[from]] +
          costs[second + mirrored.terms[to] - mirrored.terms[from]];
        scores[offered] = records[record + SCORE] + after - before;
        offers[offered++] = position * WAYS + way;
      }
    }
    return offered;
  }

  /** Writes the position after a move into the spare layer, and returns the piece moved. */
  private keep(parent: number, way: number, score: number, position: number): number {
    const { stride, layer } = this;
    const { size, groupCount, plain, mirrored } = this.tables;
    const { records, cells } = this.spare;
    const record = position * stride;
    for (let word = 0; word < stride; word++) records[record + word] = layer.records[parent * stride + word];
    for (let cell = 0; cell < size; cell++) cells[position * size + cell] = layer.cells[parent * size + cell];
    const gap = records[record + GAP_CELL];
    const cell = this.around[gap * WAYS + way];
    const piece = cells[position * size + cell];
    const from = piece * size + cell;
    const to = piece * size + gap;
    cells[position * size + gap] = piece;
    records[record + SCORE] = score;
    records[record + HASH] ^= this.keys[from] ^ this.keys[to];
    records[record + GAP_CELL] = cell;
    records[record + LAST_GAP_CELL] = gap;
    records[record + ENTRIES + plain.groups[piece]] += plain.terms[to] - plain.terms[from];
    records[record + ENTRIES + groupCount + mirrored.groups[piece]] +=
      mirrored.terms[to] - mirrored.terms[from];
    return piece;
  }

  private movesTo(last: number): number[] {
    const moves: number[] = [];
    for (let move = this.trail.length - 1, position = last; move >= 0; move--) {
      moves.push(this.trail[move].pieces[position]);
      position = this.trail[move].parents[position];
    }
    return moves.reverse();
  }
}

/** The `width` lowest scores are those below `cutoff`, and `ties` of those equal to it. */
function cutoffOf(scores: Int32Array, width: number): { cutoff: number; ties: number } {
  let highest = 0;
  for (let index = 0; index < scores.length; index++) highest = Math.max(highest, scores[index]);
  const counts = new Int32Array(highest + 1);
  for (let index = 0; index < scores.length; index++) counts[scores[index]]++;
  let cutoff = 0;
  let ties = width;
  while (cutoff < highest && counts[cutoff] < ties) ties -= counts[cutoff++];
  return { cutoff, ties };
}
