import { type PaintingId, PLACES, type Place, SCENES, type SceneId } from '../../ui/art-names.ts';

/** A picture's id is this, a scene's, an `albumPicture`, or that of one in the player's library. */
export const NUMBERS_ONLY = 'numbers';
export const FIRST_PICTURE: SceneId = SCENES[0];

/** The id of a Journey chapter's picture. Settings, challenges and gifts hold it. */
export function albumPicture(place: Place): string {
  return `album-${place}`;
}

export function placeOfPicture(id: string): Place | undefined {
  return PLACES.find((place) => albumPicture(place) === id);
}

export function paintingOf(id: string): PaintingId | undefined {
  return SCENES.find((scene) => scene === id) ?? placeOfPicture(id);
}

export function isBuiltIn(id: string): boolean {
  return id === NUMBERS_ONLY || paintingOf(id) !== undefined;
}

/** What another device can show for a picture: a scene stands in for the player's own. */
export function builtIn(id: string): string {
  return isBuiltIn(id) ? id : FIRST_PICTURE;
}
