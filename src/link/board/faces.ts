import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { type Board, faceOf, isTile, MAX_FACES } from '../../engine/link/rules.ts';
import type { Size } from '../../lib/geometry.ts';
import { bootText, restTextIfLoaded } from '../../locales/text.ts';
import { artUrl, packNotes } from '../../ui/art.ts';
import { linkSettings } from '../settings.ts';
import { type FaceName, type ListedFace, type Listings, SET_PACKS, type TileSetId } from '../tile-sets.ts';

/** Its parts are functions, so that only the pictures on show are fetched, and a name follows the language. */
export interface Face {
  url(): string | undefined;
  name(): string;
  /** The tile's colour, which helps the eye to find twins. */
  ground(): string;
  /** Where a face has several looks: the word, sum or name that this one shows. */
  label?: string;
  /** Draws a picture that fills the tile's top, and is no emblem in the middle of it. */
  Picture?: ComponentType<PictureProps>;
}

export interface PictureProps {
  url: string | undefined;
  top: Record<'x' | 'y' | 'width' | 'height' | 'rx', number>;
  /** Of the whole tile, in pixels. */
  size: Size;
}

/** One of the player's photos. */
export type OwnFace = Omit<Face, 'ground'>;

type Names = Partial<Record<FaceName, string>>;

/** The pictures for a board's faces, from the player's tile set or else the mode's usual one. */
export function facesFor(
  usual: TileSetId,
  own: ReadonlySignal<readonly (OwnFace | undefined)[]>,
): ReadonlySignal<readonly Face[]> {
  return computed(() => {
    return facesOf(setInUse(usual)).map((face, index) => ({ ...face, ...own.value[index] }));
  });
}

/** Sends for a board's pictures, or for a set's first while the board is unknown, and says whether they have come. */
export function fetchFaces(usual: TileSetId, board?: Board): boolean {
  const faces = facesOf(setInUse(usual));
  const needed = board?.cells.filter(isTile).map(faceOf) ?? [0];
  return needed.map((face) => faces[face].url()).every(Boolean);
}

/** One of the animals, to show away from a tile. */
export function faceUrl(face: FaceName): string | undefined {
  return urlOf(listOf('animals').find(([name]) => name === face));
}

/** A set, followed by what a board with more faces borrows. Until its pack has come, the faces are blank. */
export function facesOf(set: TileSetId): Face[] {
  return Array.from({ length: MAX_FACES }, (_, index) => {
    const listed = (): ListedFace | undefined => listOf(set)[index];
    return {
      url: () => urlOf(listed()),
      name: () => nameOf(listed()),
      ground: () => listed()?.[2] ?? 'ivory',
    };
  });
}

function setInUse(usual: TileSetId): TileSetId {
  const chosen = linkSettings.tileSet.value;
  return chosen === 'auto' || chosen === 'photos' ? usual : chosen;
}

/** Empty until the set's pack has come. */
export function listOf(set: TileSetId): ListedFace[] {
  return packNotes<Listings>(SET_PACKS[set])?.[set] ?? [];
}

function urlOf(face?: ListedFace): string | undefined {
  return face && artUrl(face[1], face[0]);
}

/** No board waits for the rest of the names: until they come, a picture's own name serves. */
function nameOf(face?: ListedFace): string {
  if (!face) return '';
  const names: (Names | undefined)[] = [bootText().faces, restTextIfLoaded()?.faces];
  return names[0]?.[face[0]] ?? names[1]?.[face[0]] ?? face[0];
}
