import { cropPicture } from '../../platform/pictures/crop.ts';
import { closeImage, loadImage, openImage } from '../../platform/pictures/image.ts';
import { readKeptPicture } from '../../platform/pictures/library.ts';
import { SCENES, type SceneId } from '../../ui/art-names.ts';
import { loadPainting } from '../../ui/paintings.ts';

/** A picture's id is this, a scene's, or that of one in the player's library. */
export const NUMBERS_ONLY = 'numbers';
export const FIRST_PICTURE: SceneId = SCENES[0];

const MOST_SCENE_PIXELS = 1600;

export interface Picture {
  id: string;
  /** Decoded and ready to paint. The numbers-only puzzle has none. */
  image?: HTMLImageElement;
}

/** What another device can show for a picture: a scene stands in for the player's own. */
export function builtIn(id: string): string {
  return [...SCENES, NUMBERS_ONLY].find((known) => known === id) ?? FIRST_PICTURE;
}

/** One that has been deleted or damaged gives way to the first scene, and that to numbers. */
export async function openPicture(id: string): Promise<Picture> {
  if (id === NUMBERS_ONLY) return { id };
  try {
    const scene = SCENES.find((known) => known === id);
    const blob = scene ? await paintScene(scene) : await readKeptPicture(id);
    if (blob) return { id, image: await openImage(blob) };
  } catch (error) {
    console.warn(error);
  }
  return openPicture(id === FIRST_PICTURE ? NUMBERS_ONLY : FIRST_PICTURE);
}

export function closePicture({ image }: Picture): void {
  closeImage(image);
}

/** Painted once, since every piece would otherwise paint the whole drawing for itself. */
async function paintScene(id: SceneId): Promise<Blob> {
  const drawing = await loadImage(await loadPainting(id));
  const crop = { x: 0, y: 0, width: drawing.naturalWidth, height: drawing.naturalHeight };
  const side = Math.min(MOST_SCENE_PIXELS, Math.min(screen.width, screen.height) * devicePixelRatio);
  const { bytes, type } = await cropPicture(drawing, crop, side || MOST_SCENE_PIXELS);
  return new Blob([bytes], { type });
}
