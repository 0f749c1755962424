// Makes a side stop's terms from its recipe: deals many boards, and keeps the one that plays best.

import { dropLeft, isPlainTile } from '../../src/engine/link/chicks.ts';
import {
  type Board,
  countTiles,
  type Drift,
  deal,
  faceOf,
  findPath,
  formatBoard,
  hasMove,
  ICE,
  isIced,
  isTile,
  listMoves,
  type Move,
  parseBoard,
  play,
  trace,
} from '../../src/engine/link/index.ts';
import { hinting, reshuffling } from '../../src/engine/link/rescue.ts';
import { createRandom, type Random, shuffled } from '../../src/engine/random.ts';
import { drain } from '../../src/engine/search.ts';
import type { StopTerms } from '../../src/modes/journey/stops/terms.ts';
import { playCarelessly } from './careless.ts';
import type { MemoryRecipe, RescueRecipe, RushRecipe } from './stop-plan.ts';

const CANDIDATES = 12;
const GAMES = 40;
const MOST_DEALS = 5000;

const layoutOf = (drawing: string): Board => parseBoard(drawing.replaceAll('*', 'A*').replaceAll('#', 'A'));

/** Of the first few deals that are accepted, the one that costs least. */
function choose<Dealt>(
  seed: number,
  make: (seed: number) => Dealt | undefined,
  cost: (dealt: Dealt) => number,
): Dealt {
  const accepted: Dealt[] = [];
  for (let index = 0; index < MOST_DEALS && accepted.length < CANDIDATES; index++) {
    const dealt = make(seed * MOST_DEALS + index);
    if (dealt) accepted.push(dealt);
  }
  if (accepted.length === 0) throw new Error(`No deal suits the recipe with seed ${seed}.`);
  const costs = accepted.map(cost);
  return accepted[costs.indexOf(Math.min(...costs))];
}

export function makeRescue(
  { drawing, faces, pairs, slack, odds }: RescueRecipe,
  seed: number,
  teaches: boolean,
): StopTerms {
  const layout = layoutOf(drawing);
  let tiles = 0;
  const cells = layout.cells.map((value) =>
    isPlainTile(value) ? ((tiles++ >> 1) % faces) | (value & ICE) : value,
  );
  if (tiles % 2 === 1) throw new Error(`${drawing} has an odd number of tiles.`);
  const { board, lesson } = choose(
    seed,
    (each) => {
      const { board } = drain(reshuffling({ ...layout, cells }, 'down', each));
      const hint = drain(hinting(board, 'down'));
      if (hint.verdict !== 'winnable' || hint.solution.length !== pairs) return undefined;
      const [lesson] = hint.solution;
      // A lesson is a straight link that lowers the chick.
      const plain =
        findPath(board, ...lesson)?.length === 2 && dropLeft(play(board, lesson, 'down')) < dropLeft(board);
      return plain || !teaches ? { board, lesson } : undefined;
    },
    ({ board }) => {
      const { dead, withinPar } = playEagerly(board, pairs + slack, createRandom(seed));
      return dead + Math.abs(withinPar - odds);
    },
  );
  return {
    boards: [{ board: formatBoard(board), drift: 'down' }],
    par: pairs + slack,
    ...(teaches && { lesson }),
  };
}

/** Takes whichever pair lowers the chicks most, with no thought for the next. Gives shares of the games. */
function playEagerly(start: Board, par: number, random: Random): { dead: number; withinPar: number } {
  let [dead, withinPar] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    let board = start;
    let pairs = 0;
    for (; dropLeft(board) > 0 && hasMove(board); pairs++) {
      const next = listMoves(board).map((move) => play(board, move, 'down'));
      const lowest = Math.min(...next.map(dropLeft));
      [board] = shuffled(
        next.filter((each) => dropLeft(each) === lowest),
        random,
      );
    }
    if (dropLeft(board) > 0) dead++;
    else if (pairs <= par) withinPar++;
  }
  return { dead: dead / GAMES, withinPar: withinPar / GAMES };
}

export function makeMemory(
  { drawing, drift = 'none', slack }: MemoryRecipe,
  seed: number,
  teaches: boolean,
): StopTerms {
  const layout = layoutOf(drawing);
  const faces = countTiles(layout) / 2;
  const touching = (board: Board): number =>
    listMoves(board).filter(([a, b]) => b - a === 1 || b - a === board.columns).length;
  const board = choose(
    seed,
    (each) => {
      const dealt = deal({ layout, faces, drift, seed: each }).board;
      return touching(dealt) <= 1 && !canDie(dealt, drift) ? dealt : undefined;
    },
    // Twins that are found and then refused are the least fun.
    (dealt) => -listMoves(dealt).length,
  );
  const random = createRandom(seed);
  const misses = Math.max(...Array.from({ length: GAMES }, () => perfectMisses(board, drift, random)));
  const [lesson] = listMoves(board).sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  return { boards: [{ board: formatBoard(board), drift }], par: misses + slack, ...(teaches && { lesson }) };
}

/** Whether any order of play leads to a dead board. */
export function canDie(board: Board, drift: Drift, safe = new Set<string>()): boolean {
  const key = formatBoard(board);
  if (countTiles(board) === 0 || safe.has(key)) return false;
  const moves = listMoves(board);
  safe.add(key);
  return moves.length === 0 || moves.some((move) => canDie(play(board, move, drift), drift, safe));
}

/** The misses of a player who turns up unseen tiles in no order, and forgets nothing. */
function perfectMisses(start: Board, drift: Drift, random: Random): number {
  let board = start;
  let seen: number[] = [];
  let misses = 0;
  const knownMove = (): Move | undefined =>
    listMoves(board).find((move) => move.every((cell) => seen.includes(cell)));
  const turnUp = (): number => {
    const { cells } = board;
    const unseen = [...cells.keys()].filter(
      (cell) => isTile(cells[cell]) && !isIced(cells[cell]) && !seen.includes(cell),
    );
    const cell = unseen[random(unseen.length)] ?? seen[0];
    seen.push(cell);
    return faceOf(cells[cell]);
  };
  while (countTiles(board) > 0) {
    const move = knownMove();
    if (move) {
      const goesTo = trace(board, move, drift);
      seen = seen.map((cell) => goesTo[cell]).filter((cell) => cell >= 0);
      board = play(board, move, drift);
    } else {
      const first = turnUp();
      if (!knownMove() && turnUp() !== first) misses++;
    }
  }
  return misses;
}

export function makeRush(
  { boards, seconds, perPair, spare }: RushRecipe,
  seed: number,
  teaches: boolean,
): StopTerms {
  const made = boards.map(([drawing, drift = 'none'], index) => {
    const layout = layoutOf(drawing);
    // A third of the faces come twice over, so that a pair is never far to seek.
    const faces = Math.max(3, Math.round(countTiles(layout) / 3));
    // Each board takes the faces after those of the last, so that it looks new.
    const renamed = (value: number): number =>
      isTile(value) ? ((faceOf(value) + 3 * index) % 12) | (value & ICE) : value;
    const board = choose(
      seed * boards.length + index,
      (each) => deal({ layout, faces, drift, seed: each }).board,
      (dealt) => {
        const { looks, deadEnds } = playCarelessly(dealt, drift, GAMES, seed);
        return 1000 * deadEnds + looks;
      },
    );
    return { board: { ...board, cells: board.cells.map(renamed) }, drift };
  });
  const first = made[0].board;
  const lesson = listMoves(first).find((move) => findPath(first, ...move)?.length === 2);
  return {
    boards: made.map(({ board, drift }) => ({ board: formatBoard(board), drift })),
    par: spare,
    ...(teaches && { lesson }),
    clock: { seconds, perPair },
  };
}
