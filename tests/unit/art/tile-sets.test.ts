import { expect, it } from 'vitest';
import { TILE_SETS } from '../../../src/link/tile-sets.ts';
import { LANGUAGES, LOCALES } from '../../../src/locales/index.ts';

const everyFace = Object.values(TILE_SETS).flat();

it('has sets that share no face, so that one can borrow from another', () => {
  expect(Object.values(TILE_SETS).map((set) => set.length)).toEqual([24, 36, 36, 36]);
  expect(new Set(everyFace).size).toBe(everyFace.length);
});

it.each([
  ['snail', 'hedgehog'],
  ['koala', 'rabbit-face'],
  ['octopus', 'crab'],
] as const)('keeps %s and %s from meeting among the first 21 animals', (a, b) => {
  expect(Math.max(TILE_SETS.animals.indexOf(a), TILE_SETS.animals.indexOf(b))).toBeGreaterThanOrEqual(21);
});

it.each(LANGUAGES)('gives every face a name of its own: %s', async (language) => {
  const { boot, rest } = LOCALES[language];
  const faces = { ...(await boot()).faces, ...(await rest()).faces };
  expect(new Set(everyFace.map((face) => faces[face])).size).toBe(everyFace.length);
});
