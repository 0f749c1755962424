import { computed, type ReadonlySignal } from '@preact/signals';
import { settings } from '../../game/settings.ts';
import { faceText } from '../../i18n/faces.ts';
import { artUrl } from '../art/icons.ts';
import { TILE_SETS, type TileSetId } from '../art/tile-sets.ts';

export interface Face {
  url: string;
  name: string;
  /** Of the tile's ground, which helps the eye to find twins. */
  hue: number;
}

/** Steps of this size keep every new hue far from those before it. */
const GOLDEN_ANGLE = 137.5;

/** The pictures for a board's faces, from the player's tile set or else the mode's usual one. */
export function facesFor(usual: TileSetId): ReadonlySignal<readonly Face[]> {
  return computed(() => facesOf(settings.tileSet.value === 'auto' ? usual : settings.tileSet.value));
}

/** A set, followed by those that a board with more faces borrows from. */
export function facesOf(set: TileSetId): Face[] {
  const { faces } = faceText();
  const names = new Set([...TILE_SETS[set], ...TILE_SETS.animals, ...TILE_SETS.food]);
  return [...names].map((name, index) => ({
    url: artUrl(name),
    name: faces[name],
    hue: Math.round(index * GOLDEN_ANGLE) % 360,
  }));
}
