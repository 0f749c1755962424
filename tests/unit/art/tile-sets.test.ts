import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { packs } from '../../../scripts/art/catalogue.ts';
import { facesOf, listingOf, listingsIn, SET_IDS } from '../../../scripts/art/faces.ts';
import { IVORY } from '../../../scripts/art/grounds.ts';
import { makePack } from '../../../scripts/art/plugin.ts';
import { TILE_SETS } from '../../../scripts/art/tile-sets.ts';
import { faceOf, isTile, MAX_FACES, parseBoard } from '../../../src/engine/link/rules.ts';
import { LANGUAGES, LOCALES } from '../../../src/locales/index.ts';
import { LEVELS } from '../../../src/modes/journey/levels.ts';
import { PLACES, packPath } from '../../../src/ui/art-names.ts';

const everyFace = [...new Set(Object.values(TILE_SETS).flat())];
const facesNeeded = (some: typeof LEVELS) =>
  1 + Math.max(...some.flatMap(({ board }) => parseBoard(board).cells.filter(isTile).map(faceOf)));

it.each(SET_IDS)('has a different picture for every face that a board can have: %s', (set) => {
  expect(new Set(TILE_SETS[set]).size).toBe(TILE_SETS[set].length);
  expect(new Set(facesOf(set).map(({ name }) => name)).size).toBe(MAX_FACES);
});

it.each([...PLACES.entries()])('has pictures of its own for each level of chapter %i, %s', (index, place) => {
  const chapter = LEVELS.slice(index * 12, (index + 1) * 12);
  expect(TILE_SETS[place].length).toBeGreaterThanOrEqual(facesNeeded(chapter));
});

it.each([
  ['characters', 15, 'classic', 17_000],
  ['meadow', facesNeeded(LEVELS.slice(0, 3)), 'meadow', 7000],
] as const)(
  'gives the first boards of %s one small pack, and a ground to each face',
  (set, count, pack, limit) => {
    const first = listingOf(set).slice(0, count);
    expect(first.map((face) => face[1])).toEqual(Array(count).fill(pack));
    expect(new Set(first.map((face) => face[2])).size).toBe(count);
    const path = packPath(pack);
    expect(gzipSync(makePack(packs().get(path), listingsIn(path))).length).toBeLessThanOrEqual(limit);
  },
);

it('keeps mahjong ivory, but not what it borrows', () => {
  const grounds = listingOf('mahjong').map((face) => face[2]);
  expect(new Set(grounds.slice(0, 36))).toEqual(new Set([IVORY]));
  expect(new Set(grounds.slice(36)).size).toBeGreaterThan(5);
});

it.each([
  ['snail', 'hedgehog'],
  ['koala', 'rabbit-face'],
  ['octopus', 'crab'],
] as const)('keeps %s and %s from meeting among the first 21 animals', (a, b) => {
  expect(Math.max(TILE_SETS.animals.indexOf(a), TILE_SETS.animals.indexOf(b))).toBeGreaterThanOrEqual(21);
});

it.each(LANGUAGES)('gives every face a name of its own, the first ones at start-up: %s', async (language) => {
  const [boot, rest] = await Promise.all([LOCALES[language].boot(), LOCALES[language].rest()]);
  const first = [...TILE_SETS.characters.slice(0, 15), ...TILE_SETS.meadow.slice(0, 8)];
  expect(Object.keys(boot.faces)).toEqual(first);
  const faces = { ...boot.faces, ...rest.faces };
  expect(Object.keys(faces).sort()).toEqual([...everyFace].sort());
  expect(new Set(Object.values(faces)).size).toBe(everyFace.length);
});
