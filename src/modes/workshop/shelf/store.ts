// The player's works and the device's photo decks, as one list.
import { newId } from '../../../lib/random.ts';
import {
  copyDeck,
  describeDeck,
  FIRST_DECK,
  listDecks,
  type PhotoDeck,
  readDeck,
  removeDeck,
} from '../../../link/photo-decks.ts';
import { type Kept, listWorks, readWork, removeWork, writeWork } from '../../../platform/storage/works.ts';
import { findReady } from '../decks/ready.ts';
import { slotOf } from '../play/opened.ts';
import { NO_NOTE, type Work, workFormat } from './work.ts';

export type Item = Kept<Work>;

const PHOTOS = 'photos-';

export const photoDeckId = (id: string): string => PHOTOS + id;

export function isPhotoDeck(id: string): boolean {
  return id === FIRST_DECK || id.startsWith(PHOTOS);
}

/** The latest edited first. */
export async function listItems(): Promise<Item[]> {
  const [works, decks] = await Promise.all([listWorks(workFormat), listDecks()]);
  return [...works, ...decks.map(itemOf)].sort((a, b) => b.editedAt - a.editedAt);
}

/** A ready deck is there before anything has been stored for it. */
export async function readItem(id: string): Promise<Work | undefined> {
  if (isPhotoDeck(id)) {
    const deck = await readDeck(id);
    return deck && itemOf(deck).work;
  }
  const stored = (await readWork(id, workFormat))?.work;
  return stored ?? (findReady(id) && { kind: 'ready', name: '', note: NO_NOTE, deck: id });
}

/** Never rejects. Says whether storage took it. */
export async function saveItem(id: string, work: Work): Promise<boolean> {
  if (work.kind !== 'photos') return writeWork(id, work, workFormat);
  const { name, note, received } = work;
  return describeDeck(id, { name, note, ...(received && { received }) });
}

/** May throw a MediaError. */
export async function copyItem({ id, work }: Item, name: string): Promise<void> {
  if (work.kind === 'photos') return copyDeck(id, photoDeckId(newId()), name);
  const { received: _, ...own } = work;
  await saveItem(newId(), { ...own, name });
}

/** Its game in play goes with it. Gives the way to put both back; either may throw. */
export async function removeItem({ id, work }: Item): Promise<() => Promise<void>> {
  const putBackDeck = work.kind === 'photos' ? await removeDeck(id) : undefined;
  const putBackWork = await removeWork(id, slotOf(work.kind === 'slide' ? 'slide' : 'link', id));
  return async () => {
    await putBackDeck?.();
    await putBackWork();
  };
}

function itemOf({ id, editedAt, ...deck }: PhotoDeck): Item {
  return { id, editedAt, work: { kind: 'photos', ...deck } };
}
