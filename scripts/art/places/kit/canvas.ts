import { compose } from '../../scenes/stage.ts';
import { definitionsFor } from './definitions.ts';

/** A chapter's picture: three pieces across and four down, each 300 square. */
export function chapterPicture(...layers: string[]): string {
  return canvas(900, 1200, layers);
}

/** A phone shows the middle 460 of its width, and a tablet on its side the middle 1,330. */
export function placeBackdrop(...layers: string[]): string {
  return canvas(1600, 1000, layers);
}

function canvas(width: number, height: number, layers: string[]): string {
  return compose(width, height, [definitionsFor(layers.join('')), ...layers]);
}
