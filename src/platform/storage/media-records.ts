import * as v from 'valibot';
import { collectAll } from './damaged.ts';
import type { Transaction } from './database.ts';
import { amount, type Reader, readRecord } from './records.ts';

/** Pictures, faces and music together, with their thumbnails. */
export const MEDIA_LIMIT = 150_000_000;

export const mediaSchema = v.object({
  id: v.string(),
  kind: v.picklist(['picture', 'face', 'music']),
  name: v.string(),
  type: v.string(),
  size: amount,
  addedAt: amount,
  width: amount,
  height: amount,
  thumbnail: v.optional(v.instance(ArrayBuffer)),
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
  const usage = { picture: 0, face: 0, music: 0, total: 0 };
  for (const { kind, size: full, thumbnail } of media) {
    const size = full + (thumbnail?.byteLength ?? 0);
    usage[kind] += size;
    usage.total += size;
  }
  return usage;
}

export function fits(bytes: unknown, media: Media | undefined): bytes is ArrayBuffer {
  return bytes instanceof ArrayBuffer && bytes.byteLength === media?.size;
}
