import { newId } from '../../lib/random.ts';
import {
  addMedia,
  type Listed,
  listWithRemoved,
  type Media,
  MediaError,
  readMedia,
  toggleMedia,
} from '../storage/media.ts';
import { reportTrouble } from '../storage/trouble.ts';
import { type Crop, cropPicture } from './crop.ts';

export type { Listed, Media };

/** In pixels. The largest fills a tablet; the smallest keeps a tiny picture's pieces from blurring together. */
const LONG_SIDE = { least: 600, most: 1600 };
const THUMBNAIL_SIDE = 240;

/** Pictures that storage would not take, which last until the page closes. */
const unsaved = new Map<string, Blob>();

/** Adds the crop to the player's pictures and gives its id. Throws a `MediaError` if they are at their limit. */
export async function keepPicture(source: CanvasImageSource, crop: Crop, name: string): Promise<string> {
  const side = Math.min(LONG_SIDE.most, Math.max(LONG_SIDE.least, crop.width, crop.height));
  const { bytes, ...details } = await cropPicture(source, crop, side);
  const { bytes: thumbnail } = await cropPicture(source, crop, THUMBNAIL_SIDE);
  try {
    return (await addMedia({ ...details, kind: 'picture', name, thumbnail }, bytes)).id;
  } catch (error) {
    if (!(error instanceof MediaError) || error.problem === 'over-limit') throw error;
    reportTrouble(error.problem, 'media');
    const id = newId();
    unsaved.set(id, new Blob([bytes], { type: details.type }));
    return id;
  }
}

export async function readKeptPicture(id: string): Promise<Blob | undefined> {
  return unsaved.get(id) ?? readMedia(id);
}

/** Newest first, with those that can be put back. */
export function listPictures(): Promise<Listed[]> {
  return listWithRemoved('picture');
}

/** Deletes a picture, or puts a deleted one back. */
export function togglePicture(picture: Listed): Promise<void> {
  return toggleMedia(picture);
}
