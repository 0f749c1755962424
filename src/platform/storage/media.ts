import { newId } from '../../lib/random.ts';
import { collect, readChecked, setAside } from './damaged.ts';
import {
  attempt,
  requestPersistence,
  StorageError,
  startingWith,
  type Transaction,
  transact,
  type Writing,
} from './database.ts';
import {
  allMedia,
  fits,
  MEDIA_LIMIT,
  type Media,
  type MediaKind,
  type MediaUsage,
  readDetails,
  usageOf,
} from './media-records.ts';
import { FORMAT } from './records.ts';
import { removedMedia } from './removed-media.ts';
import { reportTrouble } from './trouble.ts';

export { MEDIA_LIMIT, type Media, type MediaKind, type MediaUsage } from './media-records.ts';

export type MediaDetails = Omit<Media, 'id' | 'size' | 'addedAt'>;
export type MediaProblem = 'over-limit' | 'full' | 'refused';

/** A line of a list that the player can delete from. */
export interface Listed {
  media: Media;
  removed: boolean;
}

export interface Stocked {
  media: Media;
  bytes: ArrayBuffer;
}

type Found = Partial<Stocked>;

export class MediaError extends Error {
  readonly problem: MediaProblem;
  /** For 'over-limit': the bytes already stored, so that the player can choose what to remove. */
  readonly usage: MediaUsage | undefined;

  constructor(problem: MediaProblem, usage?: MediaUsage) {
    super(`Media was not saved: ${problem}`);
    this.problem = problem;
    this.usage = usage;
  }
}

/** Throws a MediaError, with nothing changed. */
export async function addMedia(details: MediaDetails, bytes: ArrayBuffer): Promise<Media> {
  const media = describeMedia(details, bytes);
  await changeMedia((transaction) => putMedia(transaction, [{ media, bytes }]));
  return media;
}

/** Replaces the newest music, which can then be put back. If this throws, it stays. */
export async function replaceMusic(
  details: Pick<Media, 'name' | 'type'> & Partial<MediaDetails>,
  bytes: ArrayBuffer,
): Promise<Media> {
  const described = describeMedia({ width: 0, height: 0, ...details, kind: 'music' }, bytes);
  const { media, replaced } = await changeMedia(async (transaction) => {
    const newest = await newestOf(transaction, 'music');
    const taken = newest ? await takeMedia(transaction, newest.id) : {};
    const added = after(newest, described);
    await putMedia(transaction, [{ media: added, bytes }]);
    return { media: added, replaced: taken };
  });
  holdRemoved(replaced);
  return media;
}

/** Puts it first in its kind's list, which for music is the one that plays. May throw a MediaError. */
export async function makeNewest(id: string): Promise<void> {
  await changeMedia(async (transaction) => {
    const store = transaction.objectStore('media');
    const media = readDetails(await store.get(id), id);
    if (!media) return;
    await store.put({ ...after(await newestOf(transaction, media.kind), media), format: FORMAT }, id);
  });
}

/** Newest first, with thumbnails but without the full bytes. */
export async function listMedia(kind: MediaKind, limit?: number): Promise<Media[]> {
  const media = await readChecked('media', 'media', readDetails, (transaction, check) => {
    const index = transaction.objectStore('media').index('recent');
    return collect(index.openCursor(startingWith(kind), 'prev'), check, limit);
  });
  return media ?? [];
}

/** Newest first. What has been deleted keeps its place for as long as it can be put back. */
export async function listWithRemoved(kind: MediaKind): Promise<Listed[]> {
  const kept = await listMedia(kind);
  // A restore may have brought one back.
  const gone = [...removedMedia.values()].filter(
    ({ media }) => media.kind === kind && !kept.some(({ id }) => id === media.id),
  );
  return [
    ...kept.map((media) => ({ media, removed: false })),
    ...gone.map(({ media }) => ({ media, removed: true })),
  ].sort((a, b) => newestFirst(a.media, b.media));
}

export async function readMedia(id: string): Promise<Blob | undefined> {
  const found = await attempt('media', ['media', 'blobs'], 'readonly', (transaction) =>
    getMedia(transaction, id),
  );
  if (!found?.media) return undefined;
  if (found.bytes) return new Blob([found.bytes], { type: found.media.type });
  reportTrouble('damaged', 'media');
  await attempt('media', ['media', 'blobs', 'damaged'], 'readwrite', async (transaction) => {
    const { media, bytes } = await getMedia(transaction, id);
    if (media && !bytes) await setAside(transaction, 'media', id);
  });
  return undefined;
}

/** It can be put back for as long as the page lives. May throw a MediaError. */
export async function removeMedia(id: string): Promise<void> {
  holdRemoved(await changeMedia((transaction) => takeMedia(transaction, id)));
}

/** Where this throws a MediaError, it can be tried again. */
export async function putBackMedia(id: string): Promise<void> {
  const removed = removedMedia.get(id);
  if (!removed) return;
  const bytes = await removed.file.arrayBuffer();
  await changeMedia(async (transaction) => {
    // An erasure may have come first.
    if (removedMedia.has(id)) await putMedia(transaction, [{ media: removed.media, bytes }]);
  });
  if (removedMedia.get(id) === removed) removedMedia.delete(id);
}

export function toggleMedia({ media, removed }: Listed): Promise<void> {
  return removed ? putBackMedia(media.id) : removeMedia(media.id);
}

export function holdRemoved({ media, bytes }: Found): void {
  if (media && bytes) removedMedia.set(media.id, { media, file: new Blob([bytes]) });
}

/** The order of the `recent` index, read backwards. */
function newestFirst(a: Media, b: Media): number {
  return b.addedAt - a.addedAt || (a.id < b.id ? 1 : -1);
}

async function newestOf(transaction: Transaction, kind: MediaKind): Promise<Media | undefined> {
  return (await allMedia(transaction)).filter((media) => media.kind === kind).sort(newestFirst)[0];
}

/** The clock is not enough: the newest may come from a device whose clock runs ahead. */
function after(newest: Media | undefined, media: Media): Media {
  return { ...media, addedAt: Math.max(Date.now(), (newest?.addedAt ?? 0) + 1) };
}

let lastAddedAt = 0;

export function describeMedia(details: MediaDetails, bytes: ArrayBuffer): Media {
  // Photos added within one millisecond still keep their order.
  lastAddedAt = Math.max(Date.now(), lastAddedAt + 1);
  return { ...details, id: newId(), size: bytes.byteLength, addedAt: lastAddedAt };
}

/** One transaction. Throws a MediaError where storage fails. */
export async function changeMedia<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  try {
    const outcome = await transact(['media', 'blobs'], 'readwrite', work);
    requestPersistence();
    return outcome;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new MediaError(error.problem === 'full' ? 'full' : 'refused');
  }
}

export async function getMedia(transaction: Transaction, id: string): Promise<Found> {
  const media = readDetails(await transaction.objectStore('media').get(id), id);
  const bytes = await transaction.objectStore('blobs').get(id);
  return { media, bytes: fits(bytes, media) ? bytes : undefined };
}

/** The limit is checked inside the transaction, so two tabs cannot pass it together. */
export async function putMedia(transaction: Writing, items: readonly Stocked[]): Promise<void> {
  const added = items.map(({ media }) => media);
  const usage = usageOf(
    (await allMedia(transaction)).filter(({ id }) => !added.some((media) => media.id === id)),
  );
  if (usage.total + usageOf(added).total > MEDIA_LIMIT) throw new MediaError('over-limit', usage);
  for (const { media, bytes } of items) {
    await transaction.objectStore('blobs').put(bytes, media.id);
    await transaction.objectStore('media').put({ ...media, format: FORMAT }, media.id);
  }
}

export async function takeMedia(transaction: Writing, id: string): Promise<Found> {
  const found = await getMedia(transaction, id);
  if (found.media) {
    await transaction.objectStore('blobs').delete(id);
    await transaction.objectStore('media').delete(id);
  }
  return found;
}
