// `at`, `findLast` and `findLastIndex` are newer than the oldest browsers that the app runs on.

export function lastOf<Item>(items: readonly Item[]): Item | undefined {
  return items[items.length - 1];
}

/** -1 where none matches. */
export function findLastIndex<Item>(items: readonly Item[], matches: (item: Item) => unknown): number {
  let index = items.length - 1;
  while (index >= 0 && !matches(items[index])) index--;
  return index;
}
