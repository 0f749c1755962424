import { signal } from '@preact/signals';
import { type Crop, cropPicture } from '../platform/pictures/crop.ts';
import { closeImage, openImage } from '../platform/pictures/image.ts';
import { type Look, lookOf, looksSame } from '../platform/pictures/look.ts';
import {
  addMedia,
  type Listed,
  listMedia,
  listWithRemoved,
  type Media,
  readMedia,
  toggleMedia,
} from '../platform/storage/media.ts';

/** In pixels: sharp on a tablet's largest tiles, and in the list. */
const SIDE = 384;
const THUMBNAIL_SIDE = 192;

export type Photo = Listed;

export class TwinError extends Error {
  /** `number` is that of the kept photo which the new one looks like. */
  constructor(readonly number: number) {
    super(`It looks the same as photo ${number}.`);
  }
}

/** The player's own tile faces, once `loadPhotos` has found them. A deleted one keeps its place. */
export const photos = signal<readonly Photo[]>([]);

/** By id, since a stored photo never changes. */
const looks = new Map<string, Look>();

/** Oldest first, so that adding one changes no other's number. */
export async function listPhotos(): Promise<Media[]> {
  return (await listMedia('face')).reverse();
}

export async function loadPhotos(): Promise<void> {
  photos.value = (await listWithRemoved('face')).reverse();
}

/** Throws a `TwinError`, a `MediaError` or a `PictureError`, with nothing changed. */
export async function addPhoto(source: CanvasImageSource, crop: Crop, name: string): Promise<void> {
  const { bytes, ...details } = await cropPicture(source, crop, SIDE);
  await refuseTwin(new Blob([bytes], { type: details.type }));
  const { bytes: thumbnail } = await cropPicture(source, crop, THUMBNAIL_SIDE);
  await addMedia({ ...details, kind: 'face', name, thumbnail }, bytes);
  await loadPhotos();
}

async function refuseTwin(photo: Blob): Promise<void> {
  const image = await openImage(photo);
  // Once decoded, it can be drawn without its address.
  closeImage(image);
  const look = lookOf(image);
  for (const [index, { id }] of (await listPhotos()).entries()) {
    if (!looks.has(id)) closeImage((await openPhoto(id))?.image);
    const other = looks.get(id);
    if (other && looksSame(other, look)) throw new TwinError(index + 1);
  }
}

/** Deletes a photo, or puts a deleted one back. */
export async function togglePhoto(photo: Photo): Promise<void> {
  await toggleMedia(photo);
  await loadPhotos();
}

export interface OpenPhoto {
  /** Close it when done. */
  image: HTMLImageElement;
  look: Look;
}

/** Undefined for a photo that cannot be shown. */
export async function openPhoto(id: string): Promise<OpenPhoto | undefined> {
  const blob = await readMedia(id);
  const image = blob && (await openImage(blob).catch(() => undefined));
  if (!image) return undefined;
  try {
    const look = looks.get(id) ?? lookOf(image);
    looks.set(id, look);
    return { image, look };
  } catch {
    closeImage(image);
    return undefined;
  }
}

/**
 * The order in which a board tries the photos, as indexes.
 * Where there are more photos than faces, each deal starts somewhere else, so that all get their turn.
 */
export function photoOrder(faces: number, count: number, deal: number): number[] {
  const first = count > faces ? deal : 0;
  return Array.from({ length: count }, (_, place) => (first + place) % count);
}
