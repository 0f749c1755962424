// The device's tile photos, in named decks.
import { restText } from '../locales/text.ts';
import { readPicture } from '../platform/pictures/read.ts';
import {
  type DeckDetails,
  deckOf,
  detailsOf,
  duplicateDeck,
  FIRST_DECK,
  listDeckMedia,
  type NewFace,
  storeDeck,
  takeDeck,
  writeDeck,
} from '../platform/storage/deck-media.ts';
import type { Media } from '../platform/storage/media-records.ts';
import { clipLabel, cropFace, loadPhotos } from './photos.ts';
import { linkSettings } from './settings.ts';

export { type DeckDetails, FIRST_DECK };

export interface PhotoDeck extends DeckDetails {
  id: string;
  editedAt: number;
  /** Oldest first, so that adding one changes no other's number. */
  photos: Media[];
}

/** The first deck, once it has a photo or a name, and then the others as they were made. */
export async function listDecks(): Promise<PhotoDeck[]> {
  const media = await listDeckMedia();
  return [...new Set([FIRST_DECK, ...media.map(deckOf)])]
    .flatMap((id) => deckIn(media, id) ?? [])
    .filter(({ id, name, photos }) => id !== FIRST_DECK || name !== '' || photos.length > 0);
}

export async function readDeck(id: string): Promise<PhotoDeck | undefined> {
  return deckIn(await listDeckMedia(), id);
}

/** The one that the Photos tile set draws on. */
export function chosenDeck(decks: readonly PhotoDeck[]): PhotoDeck | undefined {
  return decks.find(({ id }) => id === linkSettings.photoDeck.value) ?? decks[0];
}

/** Creates a deck, or changes its details. Never rejects, and says whether it was stored. */
export function describeDeck(id: string, details: DeckDetails): Promise<boolean> {
  return writeDeck(id, details);
}

/** Throws a `MediaError`, with nothing changed. */
export async function copyDeck(id: string, newId: string, name: string): Promise<void> {
  await duplicateDeck(id, newId, name);
  await loadPhotos();
}

/** The returned function puts it all back. Both throw a `MediaError`, with nothing changed. */
export async function removeDeck(id: string): Promise<() => Promise<void>> {
  const putBack = await takeDeck(id);
  await loadPhotos();
  return () => putBack().then(loadPhotos);
}

/**
 * Keeps a deck that came as a gift, unless this id already has photos. Every picture is drawn anew, so none of a
 * stranger's bytes are stored. Throws a `PictureError` or a `MediaError`, with nothing changed.
 */
export async function addDeck(
  id: string,
  details: DeckDetails,
  photos: readonly { file: Blob; label: string }[],
): Promise<void> {
  const faces: NewFace[] = [];
  for (const { file, label } of photos) faces.push(await readFace(file, clipLabel(label)));
  await storeDeck(id, details, faces);
  await loadPhotos();
}

export function deckName({ id, name }: Pick<PhotoDeck, 'id' | 'name'>): string {
  return name.trim() || restText().photos.decks[id === FIRST_DECK ? 'first' : 'unnamed'];
}

async function readFace(file: Blob, label: string): Promise<NewFace> {
  const source = await readPicture(file);
  try {
    const side = Math.min(source.width, source.height);
    const middle = { x: (source.width - side) / 2, y: (source.height - side) / 2, width: side, height: side };
    return await cropFace(source, middle, { name: label, label });
  } finally {
    source.close();
  }
}

/** Photos form a deck even where its own record is missing. */
function deckIn(media: readonly Media[], id: string): PhotoDeck | undefined {
  const members = media.filter((item) => deckOf(item) === id);
  if (members.length === 0) return undefined;
  return {
    ...detailsOf(members.find(({ kind }) => kind === 'deck')),
    id,
    editedAt: Math.max(...members.map(({ editedAt, addedAt }) => editedAt ?? addedAt)),
    photos: members.filter(({ kind }) => kind === 'face'),
  };
}
