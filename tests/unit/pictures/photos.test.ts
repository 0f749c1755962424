import { expect, test } from 'vitest';
import { assignPhotos } from '../../../src/link/photos.ts';

test('photos go to the faces that a board has, and the other faces keep their own', () => {
  expect(assignPhotos([9, 4, 9, 30, 4, 30], 2, 77)).toEqual([
    [4, 0],
    [9, 1],
  ]);
  expect(assignPhotos([0, 0], 0, 77)).toEqual([]);
});

test('with more photos than faces, no two faces share one, and every photo gets its turn', () => {
  const deals = [0, 1, 2, 3, 4].map((deal) => assignPhotos([0, 1, 2], 5, deal).map(([, photo]) => photo));
  for (const shown of deals) expect(new Set(shown).size).toBe(3);
  expect(new Set(deals.flat())).toEqual(new Set([0, 1, 2, 3, 4]));
});
