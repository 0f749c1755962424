// The backup reads this, so it must not import the boards.
import * as v from 'valibot';
import {
  type Board,
  chicksOf,
  countTiles,
  dropLeft,
  findPath,
  oddFace,
  withoutChicks,
} from '../../../engine/link/rules.ts';
import { count, type Reach, versioned } from '../../../lib/formats.ts';
import { historyOf, linkFormat, linkSchema } from '../../../link/save.ts';

const schema = v.object({
  ...linkSchema.entries,
  /** In Memory, how often two tiles were turned up that were no twins. */
  misses: v.optional(count),
});

export type StopSave = v.InferOutput<typeof schema>;

/** A Link save that may hold chicks and misses. It takes Link's steps, so their versions rise together. */
export const stopFormat = versioned(linkFormat.migrations, check, reach);

/** Once every chick is down, the tiles that are left no longer count. */
export function pairsLeft(board: Board): number {
  return chicksOf(board).length > 0 && dropLeft(board) === 0 ? 0 : countTiles(withoutChicks(board)) / 2;
}

function check(data: unknown): StopSave {
  const save = v.parse(schema, data);
  const { board } = historyOf(save).state.value;
  if (oddFace(withoutChicks(board))) throw new Error('A face has no partner.');
  if (save.hint && !findPath(board, ...save.hint.move)) throw new Error('The hint is no move.');
  if ((pairsLeft(board) === 0) !== (save.outcome === 'cleared'))
    throw new Error('The outcome is not the board’s.');
  return save;
}

/** A miss is play that clears nothing, as an undo is. */
function reach(save: StopSave): Reach {
  const link = linkFormat.reach(save);
  return { ...link, undos: link.undos + (save.misses ?? 0) };
}
