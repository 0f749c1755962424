import * as v from 'valibot';
import { type Board, isSolved, parseBoard, piecesToGap, play } from '../engine/slide/rules.ts';
import { count, type Migration, versioned } from '../lib/formats.ts';
import { History } from '../play/history.ts';

const puzzleSchema = v.object({
  /** The opening position. */
  board: v.string(),
  /** Its result is filed under this. */
  variant: v.string(),
  /** Whether a game without hints may set a record. */
  ranked: v.boolean(),
});

/** `piece` is the one touched: all between it and the gap go with it. */
const eventSchema = v.object({ type: v.literal('slide'), at: count, piece: count });

const schema = v.object({
  puzzle: puzzleSchema,
  events: v.array(eventSchema),
  undone: v.array(eventSchema),
  ms: count,
  /** Only ever rises: undoing a move does not give its help back. */
  help: v.object({ hints: count, undos: count }),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type SlideEvent = v.InferOutput<typeof eventSchema>;
export type SlideSave = v.InferOutput<typeof schema>;

export interface Position {
  readonly board: Board;
  readonly moves: number;
}

/** One step for each version after the first. Never edit one that has been released. */
const MIGRATIONS: Migration[] = [];

export const slideFormat = versioned(MIGRATIONS, (data): SlideSave => {
  const save = v.parse(schema, data);
  // Replaying proves every move, before the save replaces a live game.
  historyOf(save);
  return save;
});

export function newSave(puzzle: Puzzle): SlideSave {
  return { puzzle, events: [], undone: [], ms: 0, help: { hints: 0, undos: 0 } };
}

/** Throws unless the opening can be solved and every event is a legal move. */
export function historyOf(save: SlideSave): History<Position, SlideEvent> {
  return new History({ board: parseBoard(save.puzzle.board), moves: 0 }, advance, save);
}

function advance({ board, moves }: Position, { piece }: SlideEvent): Position {
  const moved = piecesToGap(board, piece).length;
  if (moved === 0 || isSolved(board)) throw new Error(`Piece ${piece} cannot move.`);
  return { board: play(board, piece), moves: moves + moved };
}
