// Puts a gift in the Workshop, as works like any other.
import { addDeck } from '../../../link/photo-decks.ts';
import { keepPicture, readKeptPicture } from '../../../platform/pictures/library.ts';
import { readPicture } from '../../../platform/pictures/read.ts';
import { isBuiltIn } from '../../../slide/pictures/ids.ts';
import { writeList } from '../list/read.ts';
import type { Deck } from '../puzzle.ts';
import { photoDeckId, readItem, saveItem } from '../shelf/store.ts';
import { type Heading, NO_NOTE } from '../shelf/work.ts';
import type { Gift } from './gift.ts';

/** The id that a gift is kept under, which for photos is a photo deck's. */
export function keptId(id: string, { puzzle: { play } }: Gift): string {
  return play.game === 'link' && play.deck.kind === 'photos' && !play.shape ? photoDeckId(id) : id;
}

export async function isKept(id: string): Promise<boolean> {
  return (await readItem(id)) !== undefined;
}

/**
 * Says whether storage took it. What was kept of it before stays as it is, but gets back pictures that are gone.
 * Throws a PictureError or a MediaError, with nothing changed.
 */
export async function keepGift(id: string, { puzzle, pictures }: Gift): Promise<boolean> {
  const { name, from, message, play } = puzzle;
  const heading = { name, note: NO_NOTE, received: { from, message } };
  const kept = await readItem(id);
  if (play.game === 'slide') {
    if (kept?.kind === 'slide' && (isBuiltIn(kept.picture) || (await readKeptPicture(kept.picture))))
      return true;
    const picture = pictures.length > 0 ? await keepWhole(pictures[0], name || from) : play.picture;
    return saveItem(id, { ...heading, variant: play.variant, ...kept, kind: 'slide', picture });
  }
  const { deck, shape } = play;
  if (!shape) return keepDeck(id, deck, heading, pictures);
  const deckId = deck.kind === 'ready' ? deck.id : deck.kind === 'photos' ? photoDeckId(id) : `${id}-deck`;
  await keepDeck(deckId, deck, { name, note: NO_NOTE }, pictures);
  return kept !== undefined || saveItem(id, { kind: 'shape', ...heading, ...shape, deck: deckId });
}

async function keepDeck(id: string, deck: Deck, heading: Heading, pictures: Blob[]): Promise<boolean> {
  const kept = await readItem(id);
  if (kept && (kept.kind !== 'photos' || kept.photos.length > 0)) return true;
  if (deck.kind === 'ready') return saveItem(id, { kind: 'ready', ...heading, deck: deck.id });
  if (deck.kind === 'words') {
    const list = { text: writeList(deck.pairs), separator: 'tab', keepFirst: true, keepCount: true } as const;
    return saveItem(id, { kind: 'words', ...heading, ...list, voices: deck.voices });
  }
  await addDeck(
    id,
    heading,
    deck.photos.map(({ label }, place) => ({ label, file: pictures[place] })),
  );
  return true;
}

async function keepWhole(file: Blob, name: string): Promise<string> {
  const source = await readPicture(file);
  const { width, height } = source;
  return keepPicture(source, { x: 0, y: 0, width, height }, name).finally(() => source.close());
}
