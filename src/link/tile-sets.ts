// What the build, which lists each set's faces in a pack of art, and the page must agree on.
import type * as rest from '../locales/en/faces.ts';
import type * as first from '../locales/en/first-faces.ts';
import type { Place } from '../ui/art-names.ts';

/** The sets that Settings offers. Each of the Journey's places has one too. */
export const CHOSEN_SETS = ['characters', 'animals', 'food', 'mahjong'] as const;

/** Those on the Home of big pictures, which a small child knows, and the place that each is played in. */
export const PICTURE_PLACES = { animals: 'meadow', food: 'garden', bay: 'bay' } as const;
export type PictureSet = keyof typeof PICTURE_PLACES;
export const PICTURE_SETS = Object.keys(PICTURE_PLACES) as PictureSet[];

export type TileSetId = (typeof CHOSEN_SETS)[number] | Place;
export type FaceName = keyof typeof first.faces | keyof typeof rest.faces;

/** The pack that lists each set, and holds the pictures that no other has. */
export const SET_PACKS: Record<TileSetId, string> = {
  characters: 'classic',
  animals: 'animals',
  food: 'food',
  mahjong: 'mahjong',
  meadow: 'meadow',
  garden: 'country',
  desert: 'country',
  wood: 'country',
  bay: 'wilds',
  peaks: 'wilds',
  valley: 'wilds',
  hill: 'night',
  fair: 'night',
  castle: 'night',
};

export type ListedFace = [name: FaceName, pack: string, ground: string];

/** The notes of a pack: every face that a board can have, for each of its sets. */
export type Listings = Partial<Record<TileSetId, ListedFace[]>>;
