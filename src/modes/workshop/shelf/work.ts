// What a player makes, as it is stored and edited. It need not be playable yet.
import * as v from 'valibot';
import { DRIFTS, parseBoard } from '../../../engine/link/rules.ts';
import { count, type Migration, migrate, versionAfter } from '../../../lib/formats.ts';
import type { PhotoDeck } from '../../../link/photo-decks.ts';
import { giftNoteSchema } from '../../../platform/storage/media-records.ts';
import type { WorkFormat } from '../../../platform/storage/works.ts';
import { SEPARATORS } from '../list/separator-names.ts';
import { voicesSchema } from '../puzzle.ts';

const headingSchema = v.object({
  name: v.string(),
  /** What the player is giving with it. */
  note: giftNoteSchema,
  /** What it was given with. */
  received: v.optional(giftNoteSchema),
});
const heading = headingSchema.entries;

const workSchema = v.variant('kind', [
  v.object({
    kind: v.literal('words'),
    ...heading,
    /** As it was typed. */
    text: v.string(),
    separator: v.optional(v.picklist(SEPARATORS)),
    column: v.optional(count),
    keepFirst: v.optional(v.boolean()),
    keepCount: v.optional(v.boolean()),
    voices: voicesSchema,
  }),
  v.object({
    kind: v.literal('shape'),
    ...heading,
    board: v.string(),
    drift: v.picklist(DRIFTS),
    /** The id of a ready deck, a list or a photo deck. */
    deck: v.string(),
  }),
  v.object({ kind: v.literal('slide'), ...heading, picture: v.string(), variant: v.string() }),
  v.object({ kind: v.literal('ready'), ...heading, deck: v.string() }),
]);

export type Heading = v.InferOutput<typeof headingSchema>;
export type StoredWork = v.InferOutput<typeof workSchema>;
/** A photo deck is the device's, and is stored with its photos. */
export type Work = StoredWork | ({ kind: 'photos' } & Heading & Pick<PhotoDeck, 'photos'>);
export type WorkOf<Kind extends Work['kind']> = Extract<Work, { kind: Kind }>;

export const NO_NOTE: Heading['note'] = { from: '', message: '' };

/** One step for each version after the first. Never edit one that has been released. */
const MIGRATIONS: Migration[] = [];

export const workFormat: WorkFormat<StoredWork> = {
  version: versionAfter(MIGRATIONS),
  parse(data, version): StoredWork {
    const work = v.parse(workSchema, migrate(data, version, MIGRATIONS));
    if (work.kind === 'shape') parseBoard(work.board);
    return work;
  },
};
