import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { type Board, faceOf, isTile } from '../../engine/link/rules.ts';
import type { BootText } from '../../locales/index.ts';
import { bootText, restTextIfLoaded } from '../../locales/text.ts';
import { artUrl } from '../../ui/art.ts';
import { linkSettings } from '../settings.ts';
import { type ChosenSet, type FaceName, packOf, TILE_SETS, type TileSetId } from '../tile-sets.ts';

export interface Face {
  /** A function, so that only the pictures on show are fetched. */
  url(): string | undefined;
  /** A function, so that it follows the language. */
  name(): string;
  /** Of the tile's ground, which helps the eye to find twins. */
  hue: number;
  /** The tile's colour. A function, so that it can come with the pictures. */
  ground(): string;
  /** Draws a picture that fills the tile's top, and is no emblem in the middle of it. */
  Picture?: ComponentType<PictureProps>;
}

export interface PictureProps {
  url: string | undefined;
  top: Record<'x' | 'y' | 'width' | 'height' | 'rx', number>;
}

/** One of the player's photos. */
export type OwnFace = Omit<Face, 'hue' | 'ground'>;

/** Steps of this size keep every new hue far from those before it. */
const GOLDEN_ANGLE = 137.5;

/** The pictures for a board's faces, from the player's tile set or else the mode's usual one. */
export function facesFor(
  usual: TileSetId,
  own: ReadonlySignal<readonly (OwnFace | undefined)[]>,
): ReadonlySignal<readonly Face[]> {
  return computed(() => {
    return facesOf(setInUse(usual)).map((face, index) => ({ ...face, ...own.value[index] }));
  });
}

/** Sends for a board's pictures, and says whether they have come. */
export function fetchFaces(usual: TileSetId, board?: Board): boolean {
  const faces = facesOf(setInUse(usual));
  const needed = board?.cells.filter(isTile).map(faceOf) ?? [0];
  return needed.map((face) => faces[face].url()).every(Boolean);
}

export function faceUrl(face: FaceName): string | undefined {
  return artUrl(packOf(face), face);
}

function namesOf(set: TileSetId): readonly FaceName[] {
  return TILE_SETS[set in TILE_SETS ? (set as ChosenSet) : 'animals'];
}

function setInUse(usual: TileSetId): TileSetId {
  const chosen = linkSettings.tileSet.value;
  return chosen === 'auto' || chosen === 'photos' ? usual : chosen;
}

/** A set, followed by those that a board with more faces borrows from. */
export function facesOf(set: TileSetId): Face[] {
  const names = new Set([...namesOf(set), ...TILE_SETS.animals, ...TILE_SETS.food]);
  return [...names].map((name, index) => ({
    url: () => faceUrl(name),
    name: () => nameOf(name),
    hue: Math.round(index * GOLDEN_ANGLE) % 360,
    ground: () => `hsl(${Math.round(index * GOLDEN_ANGLE) % 360} 75% 80%)`,
  }));
}

/** The first board does not wait for the other sets' names: until they come, a picture's own name serves. */
function nameOf(face: FaceName): string {
  return isBootFace(face) ? bootText().faces[face] : (restTextIfLoaded()?.faces[face] ?? face);
}

function isBootFace(face: FaceName): face is keyof BootText['faces'] {
  return face in bootText().faces;
}
