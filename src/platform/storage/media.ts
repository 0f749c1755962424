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
import { reportTrouble } from './trouble.ts';

export { MEDIA_LIMIT, type Media, type MediaKind, type MediaUsage } from './media-records.ts';

export type MediaDetails = Omit<Media, 'id' | 'size' | 'addedAt'>;
export type MediaProblem = 'over-limit' | 'full' | 'refused';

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
  const media = describe(details, bytes);
  await change((transaction) => putMedia(transaction, media, bytes));
  return media;
}

/** If this throws, the previous music stays. */
export async function replaceMusic(
  details: Pick<Media, 'name' | 'type'> & Partial<MediaDetails>,
  bytes: ArrayBuffer,
): Promise<Media> {
  const media = describe({ width: 0, height: 0, ...details, kind: 'music' }, bytes);
  await change(async (transaction) => {
    for (const { id, kind } of await allMedia(transaction)) {
      if (kind === 'music') await deleteMedia(transaction, id);
    }
    await putMedia(transaction, media, bytes);
  });
  return media;
}

/** Newest first, with thumbnails but without the full bytes. */
export async function listMedia(kind: MediaKind, limit?: number): Promise<Media[]> {
  const media = await readChecked('media', 'media', readDetails, (transaction, check) => {
    const index = transaction.objectStore('media').index('recent');
    return collect(index.openCursor(startingWith(kind), 'prev'), check, limit);
  });
  return media ?? [];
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

/** Gives a function that puts it back. Either may throw a MediaError. */
export async function removeMedia(id: string): Promise<() => Promise<void>> {
  const { media, bytes } = await change(async (transaction) => {
    const found = await getMedia(transaction, id);
    if (found.media) await deleteMedia(transaction, id);
    return found;
  });
  return async () => {
    if (media && bytes) await change((transaction) => putMedia(transaction, media, bytes));
  };
}

let lastAddedAt = 0;

function describe(details: MediaDetails, bytes: ArrayBuffer): Media {
  // Photos added within one millisecond still keep their order.
  lastAddedAt = Math.max(Date.now(), lastAddedAt + 1);
  return { ...details, id: newId(), size: bytes.byteLength, addedAt: lastAddedAt };
}

async function change<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  try {
    const outcome = await transact(['media', 'blobs'], 'readwrite', work);
    requestPersistence();
    return outcome;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new MediaError(error.problem === 'full' ? 'full' : 'refused');
  }
}

async function getMedia(
  transaction: Transaction,
  id: string,
): Promise<{ media?: Media; bytes?: ArrayBuffer }> {
  const media = readDetails(await transaction.objectStore('media').get(id), id);
  const bytes = await transaction.objectStore('blobs').get(id);
  return { media, bytes: fits(bytes, media) ? bytes : undefined };
}

/** The limit is checked inside the transaction, so two tabs cannot pass it together. */
async function putMedia(transaction: Writing, media: Media, bytes: ArrayBuffer): Promise<void> {
  const usage = usageOf((await allMedia(transaction)).filter(({ id }) => id !== media.id));
  if (usage.total + usageOf([media]).total > MEDIA_LIMIT) throw new MediaError('over-limit', usage);
  await transaction.objectStore('blobs').put(bytes, media.id);
  await transaction.objectStore('media').put({ ...media, format: FORMAT }, media.id);
}

async function deleteMedia(transaction: Writing, id: string): Promise<void> {
  await transaction.objectStore('blobs').delete(id);
  await transaction.objectStore('media').delete(id);
}
