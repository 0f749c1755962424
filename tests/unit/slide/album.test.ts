import { expect, test } from 'vitest';
import { piecesOf } from '../../../src/play/album.ts';
import { builtIn } from '../../../src/slide/pictures/ids.ts';

test.each([
  ['meadow', 0, 0],
  ['meadow', 11, 11],
  ['meadow', 12, 12],
  ['meadow', 120, 12],
  ['garden', 3, 0],
  ['garden', 12, 0],
  ['garden', 13, 1],
  ['castle', 119, 11],
  ['castle', 120, 12],
] as const)('%s, with level %i the furthest won, has %i pieces', (place, furthest, pieces) => {
  expect(piecesOf(place, furthest)).toBe(pieces);
});

test('a challenge carries a painting or numbers, and the first scene for anything else', () => {
  for (const id of ['farm', 'numbers', 'album-bay']) expect(builtIn(id)).toBe(id);
  for (const id of ['bay', 'album-moon', '0f3a9c']) expect(builtIn(id)).toBe('balloon');
});
