import {
  type Board,
  countTiles,
  DRIFTS,
  type Drift,
  EMPTY,
  ICE,
  listMoves,
  type Move,
  play,
  STONE,
} from '../../../src/engine/link/index.ts';
import { type Random, shuffled } from '../../../src/engine/random.ts';

export const rectangle = (columns: number, rows: number): Board => ({
  columns,
  rows,
  cells: new Array(columns * rows).fill(0),
});

/** Whether the line clears the board by the rules. An illegal move throws. */
export function wins(board: Board, line: readonly Move[], drift: Drift): boolean {
  return countTiles(line.reduce((position, move) => play(position, move, drift), board)) === 0;
}

/** A board with pairs of tiles thrown down anyhow. `empty`, `stones` and `ice` are percentages. */
export function scatter(
  random: Random,
  columns: number,
  rows: number,
  faces: number,
  { empty = 0, stones = 0, ice = 0 } = {},
): Board {
  const cells = Array.from({ length: columns * rows }, (): number => {
    const roll = random(100);
    return roll < empty ? EMPTY : roll < empty + stones ? STONE : 0;
  });
  const places = shuffled(
    [...cells.keys()].filter((cell) => cells[cell] === 0),
    random,
  );
  if (places.length % 2 === 1) cells[places.splice(-1)[0]] = EMPTY;
  places.forEach((cell, index) => {
    cells[cell] = ((index >> 1) % faces) + (random(100) < ice ? ICE : 0);
  });
  return { columns, rows, cells };
}

/** The position after so many random moves, or the dead one that comes first. */
export function wander(start: Board, drift: Drift, moves: number, random: Random): Board {
  let board = start;
  for (let played = 0; played < moves; played++) {
    const open = listMoves(board);
    if (open.length === 0) break;
    board = play(board, open[random(open.length)], drift);
  }
  return board;
}

/** A small board of any kind: full or sparse, with or without stones and ice. */
export function smallBoard(random: Random, mostCells = 20): Board {
  const columns = 1 + random(6);
  const rows = 1 + random(Math.min(6, Math.floor(mostCells / columns)));
  const some = (percentage: number): number => random(2) * percentage;
  return scatter(random, columns, rows, 1 + random(6), { empty: some(25), stones: some(12), ice: some(15) });
}

export const pickDrift = (random: Random): Drift => DRIFTS[random(DRIFTS.length)];
