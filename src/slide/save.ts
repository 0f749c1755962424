import * as v from 'valibot';
import { type Board, isSolved, parseBoard, piecesToGap, play } from '../engine/slide/rules.ts';
import { count, type Migration, type Reach, versioned } from '../lib/formats.ts';
import { NO_HELP } from '../play/help.ts';
import { History } from '../play/history.ts';
import { parseEvents, type SlideEvent } from './events.ts';

const puzzleSchema = v.object({
  /** The opening position. */
  board: v.string(),
  /** Its result is filed under this. */
  variant: v.string(),
  /** Whether a game without hints may set a record. */
  ranked: v.boolean(),
});

const schema = v.object({
  puzzle: puzzleSchema,
  /** In the notation of `formatEvents`. */
  events: v.string(),
  undone: v.string(),
  ms: count,
  /** Only ever rises: undoing a move does not give its help back. */
  help: v.object({ hints: count, undos: count }),
  /** Show me made the last move. */
  watched: v.boolean(),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type SlideSave = v.InferOutput<typeof schema>;

export interface Position {
  readonly board: Board;
  readonly moves: number;
}

const firstEvents = v.array(v.object({ type: v.literal('slide'), at: count, piece: count }));

/** One step for each version after the first. Never edit one that has been released. */
const MIGRATIONS: Migration[] = [
  (old) => {
    const { events, undone } = v.parse(v.object({ events: firstEvents, undone: firstEvents }), old);
    const asText = (list: typeof events): string => list.map(({ piece, at }) => `${piece}@${at} `).join('');
    return { ...(old as object), events: asText(events), undone: asText(undone), watched: false };
  },
];

export const slideFormat = versioned(MIGRATIONS, check, reach);

function check(data: unknown): SlideSave {
  const save = v.parse(schema, data);
  // Replaying proves every move, before the save replaces a live game.
  historyOf(save);
  return save;
}

function reach({ events, help }: SlideSave): Reach {
  return { moves: parseEvents(events).length, undos: help.undos, board: 1, way: events };
}

export function newSave(puzzle: Puzzle, { hints, undos } = NO_HELP): SlideSave {
  return { puzzle, events: '', undone: '', ms: 0, help: { hints, undos }, watched: false };
}

/** Throws unless the opening can be solved and every event is a legal move. */
export function historyOf({ puzzle, events, undone }: SlideSave): History<Position, SlideEvent> {
  return replay(puzzle.board, parseEvents(events), parseEvents(undone));
}

/** Throws as `historyOf` does. */
export function replay(
  board: string,
  events: SlideEvent[],
  undone: SlideEvent[] = [],
): History<Position, SlideEvent> {
  return new History({ board: parseBoard(board), moves: 0 }, advance, { events, undone });
}

function advance({ board, moves }: Position, { piece }: SlideEvent): Position {
  const moved = piecesToGap(board, piece).length;
  if (moved === 0 || isSolved(board)) throw new Error(`Piece ${piece} cannot move.`);
  return { board: play(board, piece), moves: moves + moved };
}
