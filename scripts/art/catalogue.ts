import { TILE_SETS } from '../../src/link/tile-sets.ts';
import { ICONS, SCENES } from '../../src/ui/art.ts';
import { appIcon, maskableIcon, squareIcon } from './app-icon.ts';
import { logo } from './logo.ts';
import { MAHJONG } from './mahjong.ts';
import { noto } from './noto.ts';
import { PAINTINGS } from './scenes/index.ts';

/**
 * How a file is made: an SVG is minified to a `fineness`, a PNG is rendered `pixels` wide. An SVG that may be
 * drawn on a canvas states a `side`, because browsers disagree about the size of one that does not.
 */
export type Recipe = { draw: () => string } & ({ fineness: number; side?: number } | { pixels: number });

/** Every file that the build emits, by its path in the site. */
export function catalogue(): Map<string, Recipe> {
  const files = new Map<string, Recipe>();
  const add = (name: string, draw: () => string, fineness: number, side?: number): void => {
    files.set(`art/${name}.svg`, { draw, fineness, side });
  };
  const { characters, animals, food, mahjong } = TILE_SETS;

  for (const name of ICONS) add(name, () => noto(name), 2);
  // Faces are shown larger than icons, so they come second: a picture that is both gets the finer grid.
  for (const name of [...characters, ...animals, ...food]) add(name, () => noto(name), 4, 128);
  // These fifteen are a quarter of what the first board may weigh.
  for (const name of characters.slice(0, 15)) add(name, () => noto(name), 2, 128);
  for (const name of mahjong) add(name, MAHJONG[name], 4, 128);
  for (const id of SCENES) add(`scene-${id}`, PAINTINGS[id], 6, 1000);
  add('logo', logo, 2);

  files.set('icon.svg', { draw: appIcon, fineness: 1 });
  files.set('icons/icon-192.png', { draw: appIcon, pixels: 192 });
  files.set('icons/icon-512.png', { draw: appIcon, pixels: 512 });
  files.set('icons/maskable-512.png', { draw: maskableIcon, pixels: 512 });
  files.set('icons/apple-touch-icon.png', { draw: squareIcon, pixels: 180 });
  return files;
}
