// The backup reads this, so it must not import the screens.
import * as v from 'valibot';
import { faceOf, isTile, parseBoard } from '../../engine/link/rules.ts';
import { count, versioned } from '../../lib/formats.ts';
import { linkFormat, linkSchema } from '../../link/save.ts';
import { stageSchema } from '../../link/stage.ts';
import { CHOSEN_SETS } from '../../link/tile-sets.ts';

const sideSchema = v.union([
  v.object({ set: v.picklist(CHOSEN_SETS), picture: v.string() }),
  v.object({ photo: v.string(), label: v.string() }),
  v.object({ text: v.string() }),
]);

const roundSchema = v.object({
  /** All of the run's. The other lists hold places in this one. */
  pairs: v.array(v.strictTuple([sideSchema, sideSchema])),
  /** The pair that each of the board's faces stands for. */
  faces: v.array(count),
  /** By cell, the side that its tile shows at the opening. */
  looks: v.array(v.picklist([0, 1])),
  /** How many pairs stopped waiting as this board was dealt. */
  fresh: count,
  /** Not yet dealt. */
  waiting: v.array(count),
  /** Missed earlier, and due on the next board that has room. */
  returning: v.array(count),
  /** A pair for each miss or hint on the earlier boards. */
  missed: v.array(count),
});

const schema = v.object({
  ...linkSchema.entries,
  stage: v.object({ ...stageSchema.entries, round: roundSchema }),
  /** The same, on this board. */
  missed: v.optional(v.array(count), []),
});

export type Side = v.InferOutput<typeof sideSchema>;
export type Round = v.InferOutput<typeof roundSchema>;
export type Pair = Round['pairs'][number];
export type DeckSave = v.InferOutput<typeof schema>;

/** A Link save with its deck. It takes Link's steps, so their versions rise together. */
export const deckFormat = versioned(linkFormat.migrations, check, linkFormat.reach);

function check(data: unknown): DeckSave {
  const save = v.parse(schema, data);
  linkFormat.parse(save, linkFormat.version);
  const { pairs, faces, looks, waiting, returning, missed } = save.stage.round;
  const { cells } = parseBoard(save.stage.board);
  if ([...faces, ...waiting, ...returning, ...missed, ...save.missed].some((pair) => pair >= pairs.length))
    throw new Error('A pair is not in the deck.');
  if (looks.length !== cells.length || cells.some((value) => isTile(value) && faceOf(value) >= faces.length))
    throw new Error('A tile shows nothing.');
  return save;
}
