import * as v from 'valibot';
import { collectAll } from './damaged.ts';
import type { Transaction } from './database.ts';
import { amount, type Reader, readRecord } from './records.ts';

/** Pictures, faces and music together, with their thumbnails. */
export const MEDIA_LIMIT = 150_000_000;

export const giftNoteSchema = v.object({ from: v.string(), message: v.string() });
export type GiftNote = v.InferOutput<typeof giftNoteSchema>;

export const mediaSchema = v.object({
  id: v.string(),
  kind: v.picklist(['picture', 'face', 'music', 'deck']),
  name: v.string(),
  type: v.string(),
  size: amount,
  addedAt: amount,
  width: amount,
  height: amount,
  thumbnail: v.optional(v.instance(ArrayBuffer)),
  /** The deck that a face is in, or that a deck's record describes. Absent means the first. */
  deck: v.optional(v.string()),
  /** The name typed under a face. */
  label: v.optional(v.string()),
  // The rest are a deck's.
  note: v.optional(giftNoteSchema),
  received: v.optional(giftNoteSchema),
  editedAt: v.optional(amount),
});
export type Media = v.InferOutput<typeof mediaSchema>;
export type MediaKind = Media['kind'];

/** Bytes by kind. */
export type MediaUsage = Record<MediaKind | 'total', number>;

export const readDetails: Reader<Media> = (stored, key) => {
  const media = readRecord('media', mediaSchema, stored);
  return media?.id === key ? media : undefined;
};

export function allMedia(transaction: Transaction, check = readDetails): Promise<Media[]> {
  return collectAll(transaction.objectStore('media'), check);
}

export function usageOf(media: readonly Media[]): MediaUsage {
  const usage = { picture: 0, face: 0, music: 0, deck: 0, total: 0 };
  for (const { kind, size: full, thumbnail } of media) {
    const size = full + (thumbnail?.byteLength ?? 0);
    usage[kind] += size;
    usage.total += size;
  }
  return usage;
}

/** `own` with whatever name, label or note it lacks and `other` has. It is `own` itself where there is none. */
export function filledIn(own: Media, other: Media): Media {
  const isBlank = (note?: GiftNote): boolean => !note?.from && !note?.message;
  const found: Partial<Media> = {};
  if (!own.name && other.name) found.name = other.name;
  if (!own.label && other.label) found.label = other.label;
  if (isBlank(own.note) && !isBlank(other.note)) found.note = other.note;
  if (!own.received && other.received) found.received = other.received;
  return Object.keys(found).length > 0 ? { ...own, ...found } : own;
}

export function fits(bytes: unknown, media: Media | undefined): bytes is ArrayBuffer {
  return bytes instanceof ArrayBuffer && bytes.byteLength === media?.size;
}
