import { signal } from '@preact/signals';
import { segmentsOf } from '../lib/segments.ts';
import { type Crop, cropPicture } from '../platform/pictures/crop.ts';
import { closeImage, openImage } from '../platform/pictures/image.ts';
import { type Look, lookOf, looksSame } from '../platform/pictures/look.ts';
import { inTurn } from '../platform/storage/database.ts';
import { deckOf, FIRST_DECK, type NewFace, writeLabel } from '../platform/storage/deck-media.ts';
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

export const MAX_LABEL_LENGTH = 40;

export type Photo = Listed;

export class TwinError extends Error {
  /** `number` is that of the kept photo which the new one looks like. */
  constructor(readonly number: number) {
    super(`It looks the same as photo ${number}.`);
  }
}

/** The tile faces of every deck, oldest first, once `loadPhotos` has found them. A deleted one keeps its place. */
export const photos = signal<readonly Photo[]>([]);

/** By id, since a stored photo's picture never changes. */
const looks = new Map<string, Look>();

export function photosIn(deck: string): Photo[] {
  return photos.value.filter(({ media }) => deckOf(media) === deck);
}

export async function loadPhotos(): Promise<void> {
  photos.value = (await inTurn(() => listWithRemoved('face'))).reverse();
}

/** Throws a `TwinError`, a `MediaError` or a `PictureError`, with nothing changed. */
export async function addPhoto(
  source: CanvasImageSource,
  crop: Crop,
  name: string,
  deck = FIRST_DECK,
): Promise<void> {
  const { details, bytes } = await cropFace(source, crop, { name, deck });
  await refuseTwin(new Blob([bytes], { type: details.type }), deck);
  await addMedia(details, bytes);
  await loadPhotos();
}

/** Throws a `PictureError`. */
export async function cropFace(
  source: CanvasImageSource,
  crop: Crop,
  names: Pick<Media, 'name' | 'deck' | 'label'>,
): Promise<NewFace> {
  const { bytes, ...details } = await cropPicture(source, crop, SIDE);
  const { bytes: thumbnail } = await cropPicture(source, crop, THUMBNAIL_SIDE);
  return { details: { ...details, ...names, kind: 'face', thumbnail }, bytes };
}

export function clipLabel(label: string): string {
  return segmentsOf(label).slice(0, MAX_LABEL_LENGTH).join('');
}

/** Never rejects: a failure is reported as trouble. */
export async function labelPhoto(id: string, typed: string): Promise<void> {
  const label = clipLabel(typed);
  if (!(await writeLabel(id, label))) return;
  // Reading every thumbnail again would be too much for each keystroke.
  photos.value = photos.value.map((photo) =>
    photo.media.id === id ? { ...photo, media: { ...photo.media, label } } : photo,
  );
}

async function refuseTwin(photo: Blob, deck: string): Promise<void> {
  const image = await openImage(photo);
  // Once decoded, it can be drawn without its address.
  closeImage(image);
  const look = lookOf(image);
  const kept = (await listMedia('face')).filter((media) => deckOf(media) === deck).reverse();
  for (const [index, { id }] of kept.entries()) {
    if (!looks.has(id)) closeImage((await openPhoto(id))?.image);
    const other = looks.get(id);
    if (other && looksSame(other, look)) throw new TwinError(index + 1);
  }
}

/** Deletes a photo, or puts a deleted one back. */
export async function togglePhoto(photo: Photo): Promise<void> {
  // After the last letter of its label.
  await inTurn(() => toggleMedia(photo));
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
