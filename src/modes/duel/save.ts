import * as v from 'valibot';
import { countTiles, parseBoard } from '../../engine/link/rules.ts';
import { count, type Migration, type Reach, versioned } from '../../lib/formats.ts';
import { type LinkSave, linkFormat, newSave } from '../../link/save.ts';
import type { Stage } from '../../link/stage.ts';
import { ROUNDS_TO_WIN, SIDES, type Side } from './terms.ts';

const gamesSchema = v.object({ fox: v.unknown(), panda: v.unknown() });

const schema = v.object({
  /** The match's earlier rounds. */
  earlier: v.pipe(
    v.array(v.object({ winner: v.picklist(SIDES), ms: count })),
    v.check((rounds) => SIDES.every((side) => winsOf(side, rounds) < ROUNDS_TO_WIN)),
  ),
  ms: count,
  games: gamesSchema,
});

export interface Finish {
  winner: Side;
  ms: number;
}

export interface DuelSave {
  earlier: Finish[];
  ms: number;
  games: Record<Side, LinkSave>;
}

/**
 * A round holds two Link saves, so each of Link's steps is one of Duel's, and both versions rise together.
 * A step of Duel's own goes among them, after those that were released before it.
 */
const MIGRATIONS: Migration[] = linkFormat.migrations.map((step) => (old) => {
  const { games } = v.parse(v.object({ games: gamesSchema }), old);
  return { ...(old as object), games: { fox: step(games.fox), panda: step(games.panda) } };
});

export const duelFormat = versioned(MIGRATIONS, check, reach);

function check(data: unknown): DuelSave {
  const { games, ...rest } = v.parse(schema, data);
  const [fox, panda] = SIDES.map((side) => linkFormat.parse(games[side], linkFormat.version));
  if (fox.stage.board !== panda.stage.board) throw new Error('The players have different deals.');
  return { ...rest, games: { fox, panda } };
}

/** A finished round counts as if both boards had been cleared. */
function reach({ earlier, games: { fox, panda } }: DuelSave): Reach {
  const before = earlier.length * countTiles(parseBoard(fox.stage.board));
  const moves = before + linkFormat.reach(fox).moves + linkFormat.reach(panda).moves;
  // Two players' moves make no one line, and a round is over in a minute: the count has to do.
  return { moves, undos: 0, board: earlier.length, way: '' };
}

export function newRound(stage: Stage, earlier: Finish[] = []): DuelSave {
  return { earlier, ms: 0, games: { fox: newSave(stage), panda: newSave(stage) } };
}

export function winsOf(side: Side, rounds: readonly Finish[]): number {
  return rounds.filter(({ winner }) => winner === side).length;
}
