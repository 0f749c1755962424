import * as v from 'valibot';
import { countTiles, findPath, oddFace } from '../engine/link/rules.ts';
import { count, type Migration, type Reach, versioned } from '../lib/formats.ts';
import { NO_HELP } from '../play/help.ts';
import { History } from '../play/history.ts';
import { advance, eventSchema, type LinkEvent, openingOf, type Position } from './position.ts';
import { moveSchema, type Stage, stageSchema } from './stage.ts';

export const linkSchema = v.object({
  stage: stageSchema,
  events: v.array(eventSchema),
  undone: v.array(eventSchema),
  ms: count,
  /** Undoing a move does not give its help back. The forced shuffles in `events` are among these. */
  help: v.object({ hints: count, shuffles: count, undos: count }),
  /** The hint on show, which has been paid for. */
  hint: v.nullable(v.object({ move: moveSchema, proven: v.boolean() })),
  outcome: v.nullable(v.picklist(['cleared', 'time', 'dead', 'gave-up'])),
  /** Time ran out, and the player chose to finish the board unranked. */
  overtime: v.boolean(),
});

export type LinkSave = v.InferOutput<typeof linkSchema>;
export type Outcome = NonNullable<LinkSave['outcome']>;

/** One step for each version after the first. Never edit one that has been released. */
const MIGRATIONS: Migration[] = [];

export const linkFormat = versioned(MIGRATIONS, check, reach);

function check(data: unknown): LinkSave {
  const save = v.parse(linkSchema, data);
  // Replaying proves every move, before the save replaces a live game.
  const { board } = historyOf(save).state.value;
  if (oddFace(board)) throw new Error('A face has no partner.');
  if (save.hint && !findPath(board, ...save.hint.move)) throw new Error('The hint is no move.');
  if ((countTiles(board) === 0) !== (save.outcome === 'cleared'))
    throw new Error('The outcome is not the board’s.');
  return save;
}

function reach({ stage, events, help }: LinkSave): Reach {
  const pairs = events.filter(({ type }) => type === 'clear');
  const way = events.map((event) =>
    'move' in event ? `${event.move} ` : 'board' in event ? event.board : '',
  );
  return {
    moves: stage.earlier.moves + pairs.length,
    undos: help.undos,
    board: stage.number,
    way: way.join(''),
  };
}

export function newSave(stage: Stage, help = NO_HELP): LinkSave {
  return { stage, events: [], undone: [], ms: 0, help, hint: null, outcome: null, overtime: false };
}

export function historyOf(save: LinkSave): History<Position, LinkEvent> {
  return new History(openingOf(save.stage), (position, event) => advance(save.stage, position, event), save);
}
