import * as v from 'valibot';
import type { Flaw } from '../../../play/envelope.ts';
import { isBuiltIn } from '../../../slide/pictures/ids.ts';
import { findReady } from '../decks/ready.ts';
import { type Puzzle, puzzleSchema } from '../puzzle.ts';
import { judge } from '../shape/drawing.ts';

export const GIFT_VERSION = 1;

/** Of a puzzle's JSON. The longest deck of Chinese takes a third of it. */
export const MOST_PUZZLE_BYTES = 400_000;

/** A puzzle whose photos go by their places in `pictures`. */
export interface Gift<Picture = Blob> {
  puzzle: Puzzle;
  pictures: Picture[];
}

/** The ids of the player's own pictures that a puzzle shows. */
export function photosOf({ play }: Puzzle): string[] {
  if (play.game === 'slide') return isBuiltIn(play.picture) ? [] : [play.picture];
  return play.deck.kind === 'photos' ? play.deck.photos.map(({ id }) => id) : [];
}

/** The same puzzle, with its photos going by their places, since their ids are this device's. */
export function withPlaces(puzzle: Puzzle): Puzzle {
  const { play } = puzzle;
  if (photosOf(puzzle).length === 0) return puzzle;
  if (play.game === 'slide') return { ...puzzle, play: { ...play, picture: '0' } };
  if (play.deck.kind !== 'photos') return puzzle;
  const photos = play.deck.photos.map(({ label }, place) => ({ id: `${place}`, label }));
  return { ...puzzle, play: { ...play, deck: { kind: 'photos', photos } } };
}

/** The sender's word is not taken for it that a shape can be won. */
export async function dealFlaw({ play }: Puzzle): Promise<Flaw | null> {
  if (play.game !== 'link' || !play.shape) return null;
  return (await judge(play.shape.board, play.shape.drift)).kind === 'dealable' ? null : 'illegal';
}

/** Checks the JSON of a puzzle that came with so many pictures. */
export function readPuzzle(json: string, pictures: number): Puzzle | { flaw: Flaw } {
  try {
    const puzzle = v.parse(puzzleSchema, JSON.parse(json), { abortEarly: true });
    const { play } = puzzle;
    // A ready deck, a language for one, or a picture can be added without a new version.
    if (play.game === 'slide' && play.picture !== '0' && !isBuiltIn(play.picture)) return { flaw: 'newer' };
    if (play.game === 'link' && play.deck.kind === 'ready' && !findReady(play.deck.id))
      return { flaw: 'newer' };
    const photos = photosOf(puzzle);
    const placed = photos.length === pictures && photos.every((id, place) => id === `${place}`);
    return placed ? puzzle : { flaw: 'illegal' };
  } catch {
    return { flaw: 'illegal' };
  }
}
