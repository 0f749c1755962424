import { plural } from './plural.ts';

export const album = {
  photo: (number: number): string => `Photo ${number}`,
  deleted: 'Deleted photo',
  invitation:
    'Put your family’s faces on the tiles. Choose several photos at once: they stay on this device.',
  count: (count: number): string =>
    `${plural(count, 'photo')}, kept on this device. A board that needs more faces adds its usual ones.`,
  add: 'Add photos',
  refused: (file: string, cause: string): string => `${file}: ${cause}`,
};

export const adding = {
  title: (number: number, all: number): string => `Photo ${number} of ${all}`,
  skip: 'Skip',
  stop: 'Stop',
};
