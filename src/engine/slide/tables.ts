import type { Search } from '../search.ts';
import { groupPieces } from './groups.ts';
import { fillingCosts } from './pattern.ts';
import { GAP } from './rules.ts';

/**
 * One way to look a board up. Each group of pieces has an entry in `costs`, and those costs add up to a
 * lower bound on the moves left.
 */
export interface View {
  /** By piece: its group. */
  readonly groups: Uint8Array;
  /** By `piece * size + cell`: what the piece, when in that cell, adds to its group's entry. */
  readonly terms: Int32Array;
}

export interface Tables {
  readonly size: number;
  readonly groupCount: number;
  readonly costs: Uint8Array;
  readonly plain: View;
  /** A square board is as far from solved as its mirror image, which gives a second bound for free. */
  readonly mirrored: View;
}

interface Shelved {
  readonly bytes: number;
  building: Search<Tables>;
  tables?: Tables;
}

const MOST_BYTES = 8_000_000;

/** By size, the least recently used first. */
const shelf = new Map<string, Shelved>();

/** The tables for a size, built at most once however many searches ask for them or are abandoned. */
export function* tablesFor(rows: number, columns: number): Search<Tables> {
  const key = `${rows}x${columns}`;
  const shelved = shelf.get(key) ?? plan(rows, columns);
  shelf.delete(key);
  shelf.set(key, shelved);
  for (const oldest of shelf.keys()) if (tableBytes() > MOST_BYTES) shelf.delete(oldest);
  // Stepped by hand: `yield*` would close the shared builder along with an abandoned search.
  while (!shelved.tables) {
    try {
      const step = shelved.building.next();
      if (step.done) shelved.tables = step.value;
    } catch (error) {
      // Memory ran out. A generator that has thrown is finished, so the next asker needs a new one.
      shelved.building = plan(rows, columns).building;
      throw error;
    }
    yield;
  }
  return shelved.tables;
}

/** The memory that the kept tables take, over all sizes. */
export function tableBytes(): number {
  return [...shelf.values()].reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Each group's entry in `costs` for a position. */
export function entriesOf(tables: Tables, view: View, cells: readonly number[]): Int32Array {
  const entries = new Int32Array(tables.groupCount);
  for (const [cell, piece] of cells.entries()) {
    if (piece !== GAP) entries[view.groups[piece]] += view.terms[piece * tables.size + cell];
  }
  return entries;
}

export function totalCost({ costs }: Tables, entries: Int32Array): number {
  return entries.reduce((sum, entry) => sum + costs[entry], 0);
}

function plan(rows: number, columns: number): Shelved {
  const size = rows * columns;
  const groups = groupPieces(rows, columns);
  const starts = [0];
  for (const [group, pieces] of groups.entries()) starts.push(starts[group] + size ** pieces.length);
  const costBytes = starts[groups.length];

  function viewThrough(image: (cell: number) => number): View {
    const view = { groups: new Uint8Array(size), terms: new Int32Array(size * size) };
    for (const [group, pieces] of groups.entries()) {
      for (const [digit, member] of pieces.entries()) {
        const piece = image(member - 1) + 1;
        const start = digit === 0 ? starts[group] : 0;
        view.groups[piece] = group;
        for (let cell = 0; cell < size; cell++)
          view.terms[piece * size + cell] = start + image(cell) * size ** digit;
      }
    }
    return view;
  }

  function* building(): Search<Tables> {
    const costs = new Uint8Array(costBytes);
    for (const [group, pieces] of groups.entries()) {
      yield* fillingCosts(rows, columns, pieces, costs.subarray(starts[group], starts[group + 1]));
    }
    const plain = viewThrough((cell) => cell);
    const mirror = (cell: number): number => (cell % columns) * columns + Math.floor(cell / columns);
    const mirrored = rows === columns ? viewThrough(mirror) : plain;
    return { size, groupCount: groups.length, costs, plain, mirrored };
  }

  const viewBytes = size + size * size * Int32Array.BYTES_PER_ELEMENT;
  return { bytes: costBytes + 2 * viewBytes, building: building() };
}
