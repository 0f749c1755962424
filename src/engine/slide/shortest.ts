import type { Search } from '../search.ts';
import { neighbours } from './grid.ts';
import { type Board, GAP } from './rules.ts';
import { entriesOf, type Tables, totalCost } from './tables.ts';

const NODES_PER_SLICE = 50_000;

/** No solution is shorter than `atLeast`. `moves` is one of that length, if the budget reached it. */
export interface Proof {
  readonly atLeast: number;
  readonly moves?: number[];
}

/** Iterative-deepening A*, which gives up after about `budget` nodes. */
export function* findingShortest(board: Board, tables: Tables, budget: number): Search<Proof> {
  const bounds = [tables.plain, tables.mirrored].map((view) =>
    totalCost(tables, entriesOf(tables, view, board.cells)),
  );
  if (bounds[0] === 0) return { atLeast: 0, moves: [] };
  let nodes = 0;
  // All solutions of a board, and its bounds, are odd or even together.
  for (let limit = Math.max(...bounds); ; limit += 2) {
    const dive = new Dive(board, tables, limit);
    while (!dive.exhausted) {
      if (nodes >= budget) return { atLeast: limit };
      nodes += dive.advance(NODES_PER_SLICE);
      if (dive.solution) return { atLeast: limit, moves: dive.solution };
      yield;
    }
  }
}

/** A depth-first search for a solution of `limit` moves. It keeps its own stack, so that it can pause. */
class Dive {
  exhausted = false;
  solution: number[] | undefined;
  private depth = 0;
  private readonly cells: Uint8Array;
  private readonly ways: Int32Array;
  private readonly plainEntries: Int32Array;
  private readonly mirroredEntries: Int32Array;
  // The stack, by depth: the gap's cell, the ways it has yet to try, the piece moved, and both bounds.
  private readonly gaps: Int32Array;
  private readonly untried: Int32Array;
  private readonly moves: Int32Array;
  private readonly plainBounds: Int32Array;
  private readonly mirroredBounds: Int32Array;

  constructor(
    board: Board,
    private readonly tables: Tables,
    private readonly limit: number,
  ) {
    const stack = (first: number): Int32Array => new Int32Array(limit + 1).fill(first, 0, 1);
    const gap = board.cells.indexOf(GAP);
    this.cells = Uint8Array.from(board.cells);
    this.ways = waysOnward(board);
    this.plainEntries = entriesOf(tables, tables.plain, board.cells);
    this.mirroredEntries = entriesOf(tables, tables.mirrored, board.cells);
    this.gaps = stack(gap);
    this.untried = stack(packed(neighbours(board.rows, board.columns, gap)));
    this.moves = stack(0);
    this.plainBounds = stack(totalCost(tables, this.plainEntries));
    this.mirroredBounds = stack(totalCost(tables, this.mirroredEntries));
  }

  /** Looks at up to `allowance` more nodes, and returns how many. */
  advance(allowance: number): number {
    const { cells, ways, gaps, untried, moves, limit } = this;
    const { plainEntries, mirroredEntries, plainBounds, mirroredBounds } = this;
    const { size, costs } = this.tables;
    const { groups: plainGroups, terms: plainTerms } = this.tables.plain;
    const { groups: mirroredGroups, terms: mirroredTerms } = this.tables.mirrored;
    let { depth } = this;
    let gap = gaps[depth];
    let left = untried[depth];
    let nodes = 0;
    while (nodes < allowance) {
      if (left === 0) {
        if (depth === 0) break;
        const piece = moves[--depth];
        const from = piece * size + gaps[depth];
        const to = piece * size + gap;
        cells[gap] = piece;
        plainEntries[plainGroups[piece]] += plainTerms[to] - plainTerms[from];
        mirroredEntries[mirroredGroups[piece]] += mirroredTerms[to] - mirroredTerms[from];
        gap = gaps[depth];
        left = untried[depth];
        continue;
      }

      nodes++;
      const cell = (left & 0xff) - 1;
      left >>= 8;
      const piece = cells[cell];
      const from = piece * size + cell;
      const to = piece * size + gap;
      const plainFrom = plainEntries[plainGroups[piece]];
      const plainTo = plainFrom + plainTerms[to] - plainTerms[from];
      const plainBound = plainBounds[depth] + costs[plainTo] - costs[plainFrom];
      if (depth + plainBound >= limit) continue;
      const mirroredFrom = mirroredEntries[mirroredGroups[piece]];
      const mirroredTo = mirroredFrom + mirroredTerms[to] - mirroredTerms[from];
      const mirroredBound = mirroredBounds[depth] + costs[mirroredTo] - costs[mirroredFrom];
      if (depth + mirroredBound >= limit) continue;

      cells[gap] = piece;
      plainEntries[plainGroups[piece]] = plainTo;
      mirroredEntries[mirroredGroups[piece]] = mirroredTo;
      untried[depth] = left;
      moves[depth++] = piece;
      plainBounds[depth] = plainBound;
      mirroredBounds[depth] = mirroredBound;
      left = ways[gap * size + cell];
      gap = gaps[depth] = cell;
      if (plainBound === 0) {
        this.solution = [...moves.subarray(0, depth)];
        break;
      }
    }
    untried[depth] = left;
    this.depth = depth;
    this.exhausted = depth === 0 && left === 0;
    return nodes;
  }
}

/** By `from * size + to`: where the gap may go after that step, other than straight back. */
function waysOnward({ rows, columns, cells }: Board): Int32Array {
  const ways = new Int32Array(cells.length ** 2);
  for (const to of cells.keys()) {
    const around = neighbours(rows, columns, to);
    for (const from of around)
      ways[from * cells.length + to] = packed(around.filter((cell) => cell !== from));
  }
  return ways;
}

/** Up to four cells in one word, a byte each, the first lowest. They count from 1, so that 0 means no more. */
function packed(cells: readonly number[]): number {
  return cells.reduceRight((word, cell) => (word << 8) | (cell + 1), 0);
}
