import * as v from 'valibot';
import { count } from '../../lib/schemas.ts';
import { type LinkSave, linkFormat, newSave } from '../../link/save.ts';
import type { Stage } from '../../link/stage.ts';
import type { SaveFormat } from '../../platform/storage/saves.ts';
import { PLAYERS, type Player, ROUNDS_TO_WIN } from './terms.ts';

const schema = v.object({
  /** The match's earlier rounds. */
  earlier: v.pipe(
    v.array(v.object({ winner: v.picklist(PLAYERS), ms: count })),
    v.check((rounds) => PLAYERS.every((player) => winsOf(player, rounds) < ROUNDS_TO_WIN)),
  ),
  ms: count,
  games: v.object({ fox: v.unknown(), panda: v.unknown() }),
});

export interface Finish {
  winner: Player;
  ms: number;
}

export interface DuelSave {
  earlier: Finish[];
  ms: number;
  games: Record<Player, LinkSave>;
}

export const duelFormat: SaveFormat<DuelSave> = {
  version: 1,
  parse(data: unknown): DuelSave {
    const { games, ...rest } = v.parse(schema, data);
    const [fox, panda] = PLAYERS.map((player) => linkFormat.parse(games[player], 1));
    if (fox.stage.board !== panda.stage.board) throw new Error('The players have different deals.');
    return { ...rest, games: { fox, panda } };
  },
};

export function newRound(stage: Stage, earlier: Finish[] = []): DuelSave {
  return { earlier, ms: 0, games: { fox: newSave(stage), panda: newSave(stage) } };
}

export function winsOf(player: Player, rounds: readonly Finish[]): number {
  return rounds.filter(({ winner }) => winner === player).length;
}
