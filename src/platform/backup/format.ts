import * as v from 'valibot';
import { versionAfter } from '../../lib/formats.ts';
import type { SetAside } from '../storage/damaged.ts';
import { type Media, mediaSchema } from '../storage/media-records.ts';
import { BACKUP_STEPS } from '../storage/migrations.ts';
import { amount, type Result, resultSchema, type SaveRecord, saveSchema } from '../storage/records.ts';

export const APP = 'lianlian';
export const VERSION = versionAfter(BACKUP_STEPS);
export const BACKUP_LIMIT = 300_000_000;
/** Characters in one record of the file. No string that reading builds is much longer. */
export const RECORD_LIMIT = 16_000_000;

export const setAsideSchema = v.object({
  store: v.string(),
  key: v.optional(v.unknown()),
  reason: v.picklist(['damaged', 'newer', 'displaced']),
  at: amount,
  value: v.optional(v.unknown()),
});

export const headerSchema = v.object({ app: v.literal(APP), version: v.optional(v.unknown()) });

/** The file once its pieces have been decoded. */
export const fileSchema = v.object({
  version: v.literal(VERSION),
  createdAt: amount,
  settings: v.array(v.object({ key: v.string(), value: v.optional(v.unknown()) })),
  saves: v.array(saveSchema),
  results: v.array(resultSchema),
  media: v.array(
    v.object({ ...v.omit(mediaSchema, ['thumbnail']).entries, thumbnailSize: v.optional(amount) }),
  ),
  damaged: v.array(v.object({ ...setAsideSchema.entries, id: v.string(), size: v.optional(amount) })),
  pieces: v.array(v.object({ of: v.string(), bytes: v.instance(Uint8Array) })),
});
export type BackupFile = v.InferOutput<typeof fileSchema>;

/** Everything but the full bytes of the media. */
export interface Records {
  settings: Map<string, unknown>;
  saves: SaveRecord[];
  results: Result[];
  media: Media[];
  damaged: Map<string, SetAside>;
}

export interface Backup extends Records {
  createdAt: number;
  /** The bytes of each of `media`, by id. */
  blobs: Map<string, ArrayBuffer>;
}

/** The id is the same on every device, so that a second restore does not keep the game again. */
export function saveSetAside(save: SaveRecord, reason: SetAside['reason']): [string, SetAside] {
  const entry = { store: 'saves', key: save.slot, reason, at: save.savedAt, value: save };
  return [`saves/${save.slot}/${save.runId}/${save.savedAt}`, entry];
}
