import { cropPicture } from '../../platform/pictures/crop.ts';
import { closeImage, loadImage, openImage } from '../../platform/pictures/image.ts';
import { readKeptPicture } from '../../platform/pictures/library.ts';
import { PIECES_PER_PICTURE, readAlbum } from '../../play/album.ts';
import type { PaintingId } from '../../ui/art-names.ts';
import { loadPainting } from '../../ui/paintings.ts';
import { FIRST_PICTURE, NUMBERS_ONLY, paintingOf, placeOfPicture } from './ids.ts';

const MOST_PAINTED_PIXELS = 1600;

export interface Picture {
  id: string;
  /** Decoded and ready to paint. The numbers-only puzzle has none. */
  image?: HTMLImageElement;
  /** The painting that could not be fetched, for which numbers stand in. */
  awaited?: PaintingId;
}

/** A restored setting may name a chapter's picture that has not been won here. */
export async function openUsualPicture(id: string): Promise<Picture> {
  const place = placeOfPicture(id);
  return openPicture(place && !(await readAlbum()).includes(place) ? FIRST_PICTURE : id);
}

/** A photo that has been deleted or damaged gives way to the first scene, and a painting to numbers. */
export async function openPicture(id: string): Promise<Picture> {
  if (id === NUMBERS_ONLY) return { id };
  const painting = paintingOf(id);
  try {
    const blob = painting ? await paint(painting) : await readKeptPicture(id);
    if (blob) return { id, image: await openImage(blob) };
  } catch (error) {
    console.warn(error);
  }
  return painting ? { id: NUMBERS_ONLY, awaited: painting } : openPicture(FIRST_PICTURE);
}

export function closePicture({ image }: Picture): void {
  closeImage(image);
}

/** Painted once, since every piece would otherwise paint the whole drawing for itself. */
async function paint(id: PaintingId): Promise<Blob> {
  const drawing = await loadImage(await loadPainting(id));
  const { naturalWidth: width, naturalHeight: height } = drawing;
  const across = Math.min(screen.width, screen.height) * devicePixelRatio;
  const wanted = Math.min(MOST_PAINTED_PIXELS, (across * height) / width || Infinity);
  // So that rounding leaves a chapter's pieces exactly square.
  const side = Math.ceil(wanted / PIECES_PER_PICTURE) * PIECES_PER_PICTURE;
  const { bytes, type } = await cropPicture(drawing, { x: 0, y: 0, width, height }, side);
  return new Blob([bytes], { type });
}
