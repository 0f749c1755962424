import * as v from 'valibot';
import {
  type Board,
  faceOf,
  isTile,
  type Move,
  parseBoard,
  play,
  STONE,
  trace,
} from '../engine/link/rules.ts';
import { count } from '../lib/formats.ts';
import { type Bonus, moveSchema, multiplierOf, type Stage } from './stage.ts';

const PAIR_POINTS = 10;
const COMBO_WINDOW_MS = 3000;
const MAX_COMBO = 5;
export const NO_TILE = -1;

const solution = v.optional(v.array(moveSchema));

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('clear'), at: count, move: moveSchema }),
  v.object({
    type: v.literal('shuffle'),
    at: count,
    board: v.string(),
    solution,
    forced: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('hint'), at: count, solution }),
]);

export type LinkEvent = v.InferOutput<typeof eventSchema>;

/** A board, with all that the events so far have earned on it. */
export interface Position {
  board: Board;
  /** The tile in each cell, named after the cell it was dealt to. */
  tiles: readonly number[];
  /** A winning line from here, while the player has kept to one. */
  line: readonly Move[] | undefined;
  score: number;
  combo: number;
  /** When the combo was last fed; undefined once a hint has broken it. */
  clearedAt: number | undefined;
  bonuses: readonly Bonus[];
}

export function openingOf(stage: Stage): Position {
  const board = parseBoard(stage.board);
  const tiles = board.cells.map((value, cell) => (isTile(value) ? cell : NO_TILE));
  return { board, tiles, line: stage.solution, score: 0, combo: 1, clearedAt: undefined, bonuses: [] };
}

/** Throws if the event could not have happened in this position. */
export function advance(stage: Stage, position: Position, event: LinkEvent): Position {
  switch (event.type) {
    case 'clear':
      return clear(stage, position, event.move, event.at);
    case 'shuffle':
      return shuffle(position, parseBoard(event.board), event.solution);
    case 'hint':
      return { ...position, line: event.solution ?? position.line, combo: 1, clearedAt: undefined };
  }
}

export function isSameMove([a, b]: Move, other: Move): boolean {
  return other.includes(a) && other.includes(b);
}

/** Whether a pair cleared at this play time would raise the combo. */
function feedsCombo({ clearedAt }: Position, at: number): boolean {
  return clearedAt !== undefined && at - clearedAt <= COMBO_WINDOW_MS;
}

function clear(stage: Stage, position: Position, move: Move, at: number): Position {
  const board = play(position.board, move, stage.drift);
  const tiles = position.tiles.map(() => NO_TILE);
  trace(position.board, move, stage.drift).forEach((to, from) => {
    if (to >= 0) tiles[to] = position.tiles[from];
  });
  const combo = feedsCombo(position, at) ? Math.min(position.combo + 1, MAX_COMBO) : 1;
  const { line } = position;
  return {
    board,
    tiles,
    line: line?.length && isSameMove(line[0], move) ? line.slice(1) : undefined,
    score: position.score + PAIR_POINTS * multiplierOf(stage) * combo,
    combo,
    clearedAt: at,
    bonuses: [...position.bonuses, ...move.flatMap((cell) => stage.bonuses[position.tiles[cell]] ?? [])],
  };
}

function shuffle(position: Position, board: Board, line: Move[] | undefined): Position {
  if (inventory(board) !== inventory(position.board)) throw new Error('A shuffle changed the tiles.');
  const left = position.tiles.filter((tile) => tile !== NO_TILE).reverse();
  const tiles = board.cells.map((value) => (isTile(value) ? (left.pop() ?? NO_TILE) : NO_TILE));
  return { ...position, board, tiles, line };
}

/** What no shuffle may change: the size, the stones and the number of each face. */
function inventory({ columns, cells }: Board): string {
  const stones = cells.flatMap((value, cell) => (value === STONE ? cell : []));
  return [columns, cells.length, stones, cells.filter(isTile).map(faceOf).sort()].join('/');
}
