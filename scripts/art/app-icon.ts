import { readFileSync } from 'node:fs';

const SOURCE = new URL('../../public/app-icon.svg', import.meta.url);

/** The icon as drawn, with round corners. */
export function appIcon(): string {
  return readFileSync(SOURCE, 'utf8');
}

/** The icon to its very corners, for systems that cut their own shape from it. */
function fullBleed(scale: number): string {
  const shrink = `translate(256 256) scale(${scale}) translate(-256 -256)`;
  return appIcon().replace(' rx="112"', '').replace('id="emblem"', `transform="${shrink}"`);
}

export function squareIcon(): string {
  return fullBleed(0.96);
}

/** A mask may cut all but a central circle four fifths as wide as the icon. */
export function maskableIcon(): string {
  return fullBleed(0.76);
}
