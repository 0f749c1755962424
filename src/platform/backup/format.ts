import * as v from 'valibot';
import { count, migrate, versionAfter } from '../../lib/formats.ts';
import type { SetAside } from '../storage/damaged.ts';
import { type Media, mediaSchema } from '../storage/media-records.ts';
import { BACKUP_STEPS } from '../storage/migrations.ts';
import { type Profile, profileSchema } from '../storage/player-records.ts';
import {
  amount,
  migrateRecord,
  type Result,
  resultSchema,
  type SaveRecord,
  saveSchema,
} from '../storage/records.ts';
import { type WorkRecord, workSchema } from '../storage/work-records.ts';
import { BackupError } from './error.ts';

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

/** Whose a record is, by their place in `players`. */
const owned = { player: v.optional(count, 0) };

/** The file once its pieces have been decoded. */
const fileSchema = v.object({
  version: v.literal(VERSION),
  createdAt: amount,
  players: v.array(profileSchema),
  settings: v.array(v.object({ ...owned, key: v.string(), value: v.optional(v.unknown()) })),
  saves: v.array(v.object({ ...owned, ...saveSchema.entries })),
  results: v.array(v.object({ ...owned, ...resultSchema.entries })),
  works: v.array(v.object({ ...owned, ...workSchema.entries })),
  media: v.array(
    v.object({ ...v.omit(mediaSchema, ['thumbnail']).entries, thumbnailSize: v.optional(amount) }),
  ),
  damaged: v.array(
    v.object({ ...owned, ...setAsideSchema.entries, id: v.string(), size: v.optional(amount) }),
  ),
  pieces: v.array(v.object({ of: v.string(), bytes: v.instance(Uint8Array) })),
});
export type BackupFile = v.InferOutput<typeof fileSchema>;

const anyRecords = v.array(v.unknown());
const outlineSchema = v.object({
  saves: anyRecords,
  results: anyRecords,
  works: v.optional(anyRecords, []),
  media: anyRecords,
});

/** Brings a file of this version or an earlier one up to date, and checks it. Throws a BackupError. */
export function readFile(json: { version?: unknown }): BackupFile {
  try {
    const steps = BACKUP_STEPS.map(({ file = (same) => same }) => file);
    const file = migrate(json, json.version, steps);
    const from = BACKUP_STEPS[Number(json.version) - 2]?.recordFormat ?? 1;
    const { saves, results, works, media } = v.parse(outlineSchema, file);
    const latest = {
      ...(file as object),
      version: VERSION,
      saves: saves.map((save) => migrateRecord('save', save, from)),
      results: results.map((result) => migrateRecord('result', result, from)),
      works: works.map((work) => migrateRecord('work', work, from)),
      media: media.map((details) => migrateRecord('media', details, from)),
    };
    return v.parse(fileSchema, latest, { abortEarly: true });
  } catch {
    throw new BackupError('damaged');
  }
}

/** All that is one player's own. */
export interface Records {
  settings: Map<string, unknown>;
  saves: SaveRecord[];
  results: Result[];
  works: WorkRecord[];
  damaged: Map<string, SetAside>;
}

export interface Part extends Records {
  /** A version 1 backup names nobody. */
  profile: Profile | undefined;
}

export interface Backup {
  createdAt: number;
  /** One for each player. */
  parts: Part[];
  media: Media[];
  /** The bytes of each of `media`, by id. */
  blobs: Map<string, ArrayBuffer>;
}

/** What the pieces of a damaged record's bytes are `of`. Two players may hold the same one. */
export function damagedBytes(player: number, id: string): string {
  return player === 0 ? `damaged/${id}` : `damaged-${player}/${id}`;
}

/** The id is the same on every device, so that a second restore does not keep the game again. */
export function saveSetAside(save: SaveRecord, reason: SetAside['reason']): [string, SetAside] {
  const entry = { store: 'saves', key: save.slot, reason, at: save.savedAt, value: save };
  return [`saves/${save.slot}/${save.runId}/${save.savedAt}`, entry];
}
