import { cropPicture } from '../../platform/pictures/crop.ts';
import { closeImage, loadImage, openImage } from '../../platform/pictures/image.ts';
import { readKeptPicture } from '../../platform/pictures/library.ts';
import { PIECES_PER_PICTURE, readAlbum } from '../../play/album.ts';
import { type PaintingId, PLACES, type Place, SCENES, type SceneId } from '../../ui/art-names.ts';
import { loadPainting } from '../../ui/paintings.ts';

/** A picture's id is this, a scene's, an `albumPicture`, or that of one in the player's library. */
export const NUMBERS_ONLY = 'numbers';
export const FIRST_PICTURE: SceneId = SCENES[0];

const MOST_PAINTED_PIXELS = 1600;

export interface Picture {
  id: string;
  /** Decoded and ready to paint. The numbers-only puzzle has none. */
  image?: HTMLImageElement;
  /** The painting that could not be fetched, for which numbers stand in. */
  awaited?: PaintingId;
}

/** The id of a Journey chapter's picture. Settings and challenge links hold it. */
export function albumPicture(place: Place): string {
  return `album-${place}`;
}

export function placeOfPicture(id: string): Place | undefined {
  return PLACES.find((place) => albumPicture(place) === id);
}

/** What another device can show for a picture: a scene stands in for the player's own. */
export function builtIn(id: string): string {
  return id === NUMBERS_ONLY || paintingOf(id) ? id : FIRST_PICTURE;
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

function paintingOf(id: string): PaintingId | undefined {
  return SCENES.find((scene) => scene === id) ?? placeOfPicture(id);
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
