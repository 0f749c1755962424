// What has been deleted keeps its place in the list, and can be put back, for as long as the page lives.
import { ownDatabase } from '../../../platform/storage/own.ts';
import { unsavedIn } from '../../../platform/storage/unsaved.ts';
import { type Item, listItems, removeItem } from './store.ts';

export type Shelved = Item & { deleted: boolean };

type Bin = Map<string, { item: Item; putBack(): Promise<void> }>;

/** Each goes with what else memory holds of its player, which an erasure drops. */
const bins = new WeakMap<object, Bin>();

let changing: Promise<unknown> = Promise.resolve();

export async function listWithDeleted(): Promise<Shelved[]> {
  const [kept, bin] = [await listItems(), ownBin()];
  // A restore may have brought one back.
  for (const { id } of kept) bin.delete(id);
  const all = [...kept, ...[...bin.values()].map(({ item }) => item)];
  return all.map((item) => ({ ...item, deleted: bin.has(item.id) })).sort((a, b) => b.editedAt - a.editedAt);
}

/** Deletes a work, or puts a deleted one back. A second press before the list has changed does nothing more. */
export function toggleItem(item: Shelved): Promise<void> {
  const done = changing.then(async () => {
    const bin = ownBin();
    if (item.deleted) await bin.get(item.id)?.putBack();
    else if (!bin.has(item.id)) bin.set(item.id, { item, putBack: await removeItem(item) });
  });
  changing = done.catch(() => undefined);
  return done;
}

function ownBin(): Bin {
  const owner = unsavedIn(ownDatabase());
  const bin: Bin = bins.get(owner) ?? new Map();
  bins.set(owner, bin);
  return bin;
}
