import { expect, test } from 'vitest';
import { photoOrder } from '../../../src/link/photos.ts';

test('with a face for every photo, each deal takes them in order', () => {
  expect(photoOrder(3, 3, 77)).toEqual([0, 1, 2]);
  expect(photoOrder(1, 0, 77)).toEqual([]);
});

test('with more photos than faces, each is tried once, and every photo gets its turn', () => {
  const deals = [0, 1, 2, 3, 4].map((deal) => photoOrder(3, 5, deal));
  for (const order of deals) expect(order.toSorted()).toEqual([0, 1, 2, 3, 4]);
  expect(deals.map(([first]) => first)).toEqual([0, 1, 2, 3, 4]);
});
