import type { FaceName, TileSetId } from '../../link/tile-sets.ts';
import type { IconName } from '../../ui/art-names.ts';
import type { Chapter } from './levels.ts';

interface Land {
  /** The colours at the top and the bottom. */
  ground: readonly [string, string];
  /** These take turns in the bends of the road. */
  landmarks: readonly [IconName, IconName];
  animals: readonly [FaceName, FaceName];
  tileSet: TileSetId;
}

/** How each chapter looks, on the map and on the board. */
export const LANDS: Record<Chapter, Land> = {
  basics: {
    ground: ['#b4dd85', '#7fc470'],
    landmarks: ['deciduous-tree', 'house-with-garden'],
    animals: ['rabbit-face', 'honeybee'],
    tileSet: 'animals',
  },
  shapes: {
    ground: ['#fbd5dd', '#eba3bd'],
    landmarks: ['tulip', 'kite'],
    animals: ['butterfly', 'peacock'],
    tileSet: 'food',
  },
  stones: {
    ground: ['#f6dc9a', '#e2b263'],
    landmarks: ['cactus', 'rock'],
    animals: ['snake', 'lion'],
    tileSet: 'animals',
  },
  falling: {
    ground: ['#f9cf94', '#dd9660'],
    landmarks: ['maple-leaf', 'evergreen-tree'],
    animals: ['hedgehog', 'fox'],
    tileSet: 'food',
  },
  sideways: {
    ground: ['#8fdde6', '#3c9bd0'],
    landmarks: ['sailboat', 'palm-tree'],
    animals: ['spouting-whale', 'crab'],
    tileSet: 'animals',
  },
  ice: {
    ground: ['#e6f3fb', '#a9cdea'],
    landmarks: ['snow-capped-mountain', 'evergreen-tree'],
    animals: ['penguin', 'snowman'],
    tileSet: 'food',
  },
  parting: {
    ground: ['#8ccb94', '#3f8f68'],
    landmarks: ['volcano', 'palm-tree'],
    animals: ['parrot', 'monkey-face'],
    tileSet: 'animals',
  },
  clock: {
    ground: ['#5b63b0', '#2b2f6e'],
    landmarks: ['crescent-moon', 'alarm-clock'],
    animals: ['owl', 'ghost'],
    tileSet: 'food',
  },
  gathering: {
    ground: ['#6d3378', '#8e2f4f'],
    landmarks: ['red-paper-lantern', 'party-popper'],
    animals: ['panda', 'pig-face'],
    tileSet: 'animals',
  },
  finale: {
    ground: ['#c9a8e6', '#ffd98a'],
    landmarks: ['dragon', 'castle'],
    animals: ['man-mage', 'unicorn'],
    tileSet: 'animals',
  },
};
