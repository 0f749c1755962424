import { newSeed } from '../../../lib/random.ts';
import type { Deck } from '../puzzle.ts';
import type { Pair, Side } from '../save.ts';
import { findReady, readyPairs } from './ready.ts';

/** Two boards on a phone. */
const READY_RUN = 24;
const MOST_WITH_ONE_ANSWER = 2;

/** The pairs of one run, in the order that they will be dealt. */
export async function drawPairs(deck: Deck): Promise<Pair[]> {
  if (deck.kind === 'words') return mixed(deck.pairs.map(([a, b]) => [{ text: a }, { text: b }]));
  if (deck.kind === 'photos') {
    return mixed(
      deck.photos.map(({ id: photo, label }) => [
        { photo, label },
        label ? { text: label } : { photo, label },
      ]),
    );
  }
  const ready = findReady(deck.id);
  if (!ready) throw new Error(`There is no deck ${deck.id}.`);
  const pairs = await readyPairs(ready);
  // A set begins with its most distinct pictures.
  if (ready.kind === 'tiles') return pairs;
  const few = mixed(pairs).filter(
    ([, answer], place, all) =>
      all.slice(0, place).filter(([, other]) => keyOf(other) === keyOf(answer)).length < MOST_WITH_ONE_ANSWER,
  );
  return few.slice(0, READY_RUN);
}

function mixed(pairs: readonly Pair[]): Pair[] {
  const drawn = pairs.map((pair) => ({ pair, lot: newSeed() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ pair }) => pair);
}

/** Equal for sides that a player would take for the same. */
export function keyOf(side: Side): string {
  if ('photo' in side) return `photo ${side.photo}`;
  if ('picture' in side) return `picture ${side.picture}`;
  return `text ${side.text.normalize('NFKC').toLowerCase().replace(/\s/g, '')}`;
}

export function textsOf(pairs: readonly Pair[]): string[] {
  return pairs.flat().flatMap((side) => ('text' in side ? side.text : []));
}

/** A deck of equal pictures has nothing to learn, and so no rounds, misses or list of words. */
export function hasWords(pairs: readonly Pair[]): boolean {
  return pairs.some(([, side]) => 'text' in side);
}
