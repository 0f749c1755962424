// A photo deck is the faces that name it, and one record of no bytes for its own name and notes.

import { setAside } from './damaged.ts';
import { attempt, inTurn, requestPersistence, type Transaction, type Writing } from './database.ts';
import {
  changeMedia,
  describeMedia,
  getMedia,
  holdRemoved,
  listMedia,
  type MediaDetails,
  putMedia,
  type Stocked,
  takeMedia,
} from './media.ts';
import { allMedia, filledIn, type GiftNote, type Media, readDetails } from './media-records.ts';
import { FORMAT, isNewer } from './records.ts';
import { removedMedia } from './removed-media.ts';
import { reportSaved, reportTrouble } from './trouble.ts';

/** The deck of a face that names none. */
export const FIRST_DECK = 'first';

export interface DeckDetails {
  /** Empty until it is named. */
  name: string;
  /** The player's own gift note. */
  note: GiftNote;
  /** Set on a deck that came as a gift. */
  received?: GiftNote;
}

export interface NewFace {
  details: MediaDetails;
  bytes: ArrayBuffer;
}

const NO_BYTES = new ArrayBuffer(0);

export function deckOf({ deck = FIRST_DECK }: Media): string {
  return deck;
}

/** Every deck's own record, and then every face. Each kind is oldest first. */
export function listDeckMedia(): Promise<Media[]> {
  return inTurn(async () => [...(await listMedia('face')), ...(await listMedia('deck'))].reverse());
}

export function writeDeck(deck: string, details: DeckDetails): Promise<boolean> {
  const { media } = recordOf(deck, details);
  return edit(media.id, (known) => ({ ...media, addedAt: known?.addedAt ?? media.addedAt }));
}

export function writeLabel(id: string, label: string): Promise<boolean> {
  return edit(id, (known) => known && { ...known, label });
}

/** A deck that already has photos under this id stays as it is. Throws a MediaError, with nothing changed. */
export function storeDeck(deck: string, details: DeckDetails, faces: readonly NewFace[]): Promise<void> {
  return changeInTurn((transaction) => putDeck(transaction, deck, details, faces));
}

/** Throws a MediaError, with nothing changed. */
export function duplicateDeck(from: string, deck: string, name: string): Promise<void> {
  return changeInTurn(async (transaction) => {
    const members = await membersOf(transaction, from);
    const faces: NewFace[] = [];
    for (const details of members.filter(({ kind }) => kind === 'face')) {
      const { bytes } = await getMedia(transaction, details.id);
      if (bytes) faces.push({ details, bytes });
    }
    const details = detailsOf(members.find(({ kind }) => kind === 'deck'));
    await putDeck(transaction, deck, { ...details, name }, faces);
  });
}

/** The returned function puts it all back. Both throw a MediaError, with nothing changed. */
export async function takeDeck(deck: string): Promise<() => Promise<void>> {
  const taken = await changeInTurn(async (transaction) =>
    Promise.all((await membersOf(transaction, deck)).map(({ id }) => takeMedia(transaction, id))),
  );
  for (const found of taken) holdRemoved(found);
  const ids = taken.flatMap(({ media }) => media?.id ?? []);
  return () => putBack(ids);
}

export function detailsOf(record: Media | undefined): DeckDetails {
  const { name = '', note = { from: '', message: '' }, received } = record ?? {};
  return received ? { name, note, received } : { name, note };
}

async function putBack(ids: readonly string[]): Promise<void> {
  const removed: Stocked[] = [];
  for (const { media, file } of ids.flatMap((id) => removedMedia.get(id) ?? []))
    removed.push({ media, bytes: await file.arrayBuffer() });
  await changeInTurn(async (transaction) => {
    const present = new Map((await allMedia(transaction)).map((media) => [media.id, media]));
    const wanted = removed
      // An erasure may have come first.
      .filter(({ media }) => removedMedia.has(media.id))
      .map(({ media, bytes }) => ({ media: filledIn(present.get(media.id) ?? media, media), bytes }));
    await putMedia(transaction, wanted);
  });
  for (const id of ids) removedMedia.delete(id);
}

async function putDeck(
  transaction: Writing,
  deck: string,
  details: DeckDetails,
  faces: readonly NewFace[],
): Promise<void> {
  if ((await membersOf(transaction, deck)).some(({ kind }) => kind === 'face')) return;
  const stocked = faces.map(({ details: face, bytes }) => ({
    media: describeMedia({ ...face, deck }, bytes),
    bytes,
  }));
  await putMedia(transaction, [recordOf(deck, details), ...stocked]);
}

/** Oldest first. */
async function membersOf(transaction: Transaction, deck: string): Promise<Media[]> {
  return (await allMedia(transaction))
    .filter((media) => (media.kind === 'face' || media.kind === 'deck') && deckOf(media) === deck)
    .sort((a, b) => a.addedAt - b.addedAt);
}

/** Its id is the same on every device, so that a restore finds it. */
function recordOf(deck: string, { name, note, received }: DeckDetails): Stocked {
  const blank = { kind: 'deck', type: '', width: 0, height: 0 } as const;
  const media = describeMedia({ ...blank, deck, name, note, ...(received && { received }) }, NO_BYTES);
  return { media: { ...media, id: `deck-${deck}`, editedAt: Date.now() }, bytes: NO_BYTES };
}

function changeInTurn<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  return inTurn(() => changeMedia(work));
}

type Rewrite = (known: Media | undefined) => Media | undefined;

/** By the record's id, the edit that has not begun yet. */
const nextEdits = new Map<string, { rewrite: Rewrite; done: Promise<boolean> }>();

/** Never rejects, and says whether it was stored. Of a record's edits that are waiting only the last is written. */
function edit(id: string, rewrite: Rewrite): Promise<boolean> {
  const done =
    nextEdits.get(id)?.done ??
    inTurn(() => {
      const last = nextEdits.get(id)?.rewrite ?? rewrite;
      nextEdits.delete(id);
      return rewriteRecord(id, last);
    });
  nextEdits.set(id, { rewrite, done });
  return done;
}

async function rewriteRecord(id: string, rewrite: Rewrite): Promise<boolean> {
  const outcome = await attempt('media', ['media', 'blobs', 'damaged'], 'readwrite', async (transaction) => {
    const stored = await transaction.objectStore('media').get(id);
    if (isNewer(stored)) return 'newer';
    const known = readDetails(stored, id);
    const media = rewrite(known);
    if (!media) return 'gone';
    if (stored !== undefined && !known) await setAside(transaction, 'media', id);
    if (media.kind === 'deck') await transaction.objectStore('blobs').put(NO_BYTES, id);
    await transaction.objectStore('media').put({ ...media, format: FORMAT }, id);
    return 'stored';
  });
  if (outcome === 'newer') reportTrouble('newer', 'media');
  if (outcome !== 'stored') return false;
  reportSaved('media');
  requestPersistence();
  return true;
}
