// Link's hint, rewind and shuffle, for a board that is won once its chicks are down.

import { createRandom, shuffled } from '../random.ts';
import type { Search } from '../search.ts';
import { type Board, EMPTY, faceOf, ICE, isIced, isTile, type Move, STONE } from './board.ts';
import { chicksOf, dropLeft, isPlainTile } from './chicks.ts';
import type { Drift } from './drift.ts';
import { Heap } from './heap.ts';
import type { Hint, Rewind } from './hint.ts';
import { decode, listMoves, moveCodes } from './moves.ts';
import { findPath } from './path.ts';
import { play } from './play.ts';
import { type Shuffle, ShuffleError } from './reshuffle.ts';
import { Table, type Tiles } from './table.ts';

/** Budgets count positions. */
const HINT_BUDGET = 60_000;
const SHUFFLE_BUDGET = 1_000;
const SHUFFLE_TRIES = 300;
const POSITIONS_PER_SLICE = 500;
/** A position waits in the heap as one number: its priority, then its index. */
const POSITION_SPAN = 2 ** 20;
const TOP_PRIORITY = 2 ** 12;

interface Reached {
  tiles: Tiles;
  line: Move[];
}

/** A winning line, whose first move is the hint. `known` won from an earlier position, and is checked, not trusted. */
export function* hinting(board: Board, drift: Drift, known: readonly Move[] = []): Search<Hint> {
  const solution = known.map((_, start) => known.slice(start)).find((rest) => wins(board, drift, rest));
  return solution ? { verdict: 'winnable', solution } : yield* rescuing(board, drift, HINT_BUDGET);
}

/** The last of a game's successive positions that is known to be winnable. */
export function* rewinding(boards: readonly Board[], drift: Drift): Search<Rewind | undefined> {
  for (let index = boards.length - 1; index >= 0; index--) {
    const finding = yield* rescuing(boards[index], drift, HINT_BUDGET);
    if (finding.verdict === 'winnable') return { index, solution: finding.solution };
  }
  return undefined;
}

/** Exchanges faces so that the chicks, which stay put, can be brought down. It thaws, and then moves, only if it must. */
export function* reshuffling(board: Board, drift: Drift, seed: number): Search<Shuffle> {
  const random = createRandom(seed);
  const faces = board.cells.filter(isPlainTile).map(faceOf);
  const thawed = { ...board, cells: board.cells.map((value) => (isTile(value) ? faceOf(value) : value)) };
  const layouts = { faces: board, thawed, moved: lowered(thawed) };
  for (const changed of ['faces', 'thawed', 'moved'] as const) {
    if (changed === 'thawed' && !board.cells.some(isIced)) continue;
    let unchanged: Shuffle | undefined;
    for (let attempt = 0; attempt < SHUFFLE_TRIES; attempt++) {
      const dealt = shuffled(faces, random);
      let next = 0;
      const cells = layouts[changed].cells.map((value) =>
        isPlainTile(value) ? dealt[next++] | (value & ICE) : value,
      );
      const finding = yield* rescuing({ ...board, cells }, drift, SHUFFLE_BUDGET);
      yield;
      if (finding.verdict !== 'winnable') continue;
      const shuffle = { board: { ...board, cells }, solution: finding.solution, changed };
      // The same board again would look like a shuffle that failed, so it is the last resort.
      if (cells.some((value, cell) => value !== board.cells[cell])) return shuffle;
      unchanged = shuffle;
    }
    if (unchanged) return unchanged;
  }
  throw new ShuffleError('No shuffle was found that brings the chicks down.');
}

/** Moves the tiles that stones hold up to the lowest places there are, leaving each chick's column as it is. */
function lowered(board: Board): Board {
  const taken = chicksOf(board).map((cell) => cell % board.columns);
  const places = [...board.cells.keys()].filter(
    (cell) => board.cells[cell] !== STONE && !taken.includes(cell % board.columns),
  );
  const tiles = places.map((cell) => board.cells[cell]).filter(isTile);
  const cells = [...board.cells];
  for (const cell of places.reverse()) cells[cell] = tiles.pop() ?? EMPTY;
  return { ...board, cells };
}

/**
 * Goes on from whichever position has the fewest moves behind it and cells to fall ahead, so that the line is short.
 * No move is dropped, so running out of positions proves a loss.
 */
function* rescuing(board: Board, drift: Drift, budget: number): Search<Hint> {
  const table = new Table(board, drift);
  const reached: Reached[] = [{ tiles: table.start(), line: [] }];
  const seen = new Set<string>();
  const waiting = new Heap();
  waiting.push(0);
  while (!waiting.empty) {
    const { tiles, line } = reached[waiting.pop() % POSITION_SPAN];
    if (reached.length > budget) return { verdict: 'unknown', move: line[0] ?? listMoves(board)[0] };
    for (const code of moveCodes(table.show(tiles)).slice()) {
      const next = { tiles: tiles.slice(), line: [...line, decode(code)] };
      table.play(next.tiles, code);
      const shown = table.show(next.tiles);
      const drop = dropLeft(shown);
      if (drop === 0) return { verdict: 'winnable', solution: next.line };
      const key = String.fromCharCode(...shown.cells);
      if (seen.has(key)) continue;
      seen.add(key);
      // Of two that are level, the later is tried first: it is the deeper.
      waiting.push((TOP_PRIORITY - next.line.length - drop) * POSITION_SPAN + reached.length);
      if (reached.push(next) % POSITIONS_PER_SLICE === 0) yield;
    }
  }
  return { verdict: 'lost' };
}

function wins(board: Board, drift: Drift, line: readonly Move[]): boolean {
  let position = board;
  for (const move of line) {
    if (!findPath(position, ...move)) return false;
    position = play(position, move, drift);
  }
  return dropLeft(position) === 0;
}
