import { signal } from '@preact/signals';
import { type Crop, cropPicture } from '../platform/pictures/crop.ts';
import { openImage } from '../platform/pictures/image.ts';
import { addMedia, listMedia, type Media, readMedia, removeMedia } from '../platform/storage/media.ts';

/** In pixels: sharp on a tablet's largest tiles, and in the list. */
const SIDE = 384;
const THUMBNAIL_SIDE = 192;

export interface Photo {
  media: Media;
  /** A deleted photo keeps its place in the list, with the way back, until the list is next loaded. */
  putBack?: () => Promise<void>;
}

/** The player's own tile faces, once `loadPhotos` has found them. */
export const photos = signal<readonly Photo[]>([]);

/** Oldest first, so that adding one changes no other's number. */
export async function listPhotos(): Promise<Media[]> {
  return (await listMedia('face')).reverse();
}

export async function loadPhotos(): Promise<void> {
  photos.value = (await listPhotos()).map((media) => ({ media }));
}

/** Throws a `MediaError` or a `PictureError`, with nothing changed. */
export async function addPhoto(source: CanvasImageSource, crop: Crop, name: string): Promise<void> {
  const { bytes, ...details } = await cropPicture(source, crop, SIDE);
  const { bytes: thumbnail } = await cropPicture(source, crop, THUMBNAIL_SIDE);
  const media = await addMedia({ ...details, kind: 'face', name, thumbnail }, bytes);
  photos.value = [...photos.value, { media }];
}

/** Deletes a photo, or puts a deleted one back. */
export async function togglePhoto(photo: Photo): Promise<void> {
  const { media } = photo;
  await photo.putBack?.();
  const toggled = { media, putBack: photo.putBack ? undefined : await removeMedia(media.id) };
  // A second tap holds a photo that is no longer listed, and so cannot replace the way back.
  photos.value = photos.value.map((other) => (other === photo ? toggled : other));
}

/**
 * Which photo each face of a board shows, as `[face, index]`.
 * Where there are more photos than faces, each deal starts somewhere else, so that all get their turn.
 */
export function assignPhotos(faces: readonly number[], count: number, deal: number): [number, number][] {
  const used = [...new Set(faces)].sort((a, b) => a - b);
  const first = count > used.length ? deal : 0;
  return used.slice(0, count).map((face, place) => [face, (first + place) % count]);
}

/** A photo that cannot be shown leaves its tiles their usual face. */
export async function openPhoto(id: string): Promise<HTMLImageElement | undefined> {
  const blob = await readMedia(id);
  return blob && openImage(blob).catch(() => undefined);
}
