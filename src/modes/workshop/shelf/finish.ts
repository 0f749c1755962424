// From a work to the puzzle that is played or given, or else to why there is none.
import { deckName } from '../../../link/photo-decks.ts';
import { restText } from '../../../locales/text.ts';
import { findReady, nameReady } from '../decks/ready.ts';
import { clip, LONGEST, MOST_PAIRS } from '../limits.ts';
import { readList } from '../list/read.ts';
import type { Deck, Puzzle } from '../puzzle.ts';
import { judge } from '../shape/drawing.ts';
import { readItem } from './store.ts';
import type { Heading, Work } from './work.ts';

export const FEWEST_PHOTOS = 2;

export type Lack = 'missing' | 'no-pairs' | 'few-photos' | 'many-photos' | 'no-deck' | 'no-deal';

export interface Finished {
  id: string;
  work: Work;
  play: Puzzle['play'];
}

export async function playOf(work: Work): Promise<Puzzle['play'] | { lack: Lack }> {
  if (work.kind === 'slide') return { game: 'slide', picture: work.picture, variant: work.variant };
  if (work.kind !== 'shape') {
    const deck = deckOf(work);
    return 'lack' in deck ? deck : { game: 'link', deck };
  }
  const { board, drift } = work;
  const deck = deckOf(await readItem(work.deck));
  if ('lack' in deck) return { lack: 'no-deck' };
  const { kind } = await judge(board, drift);
  return kind === 'dealable' ? { game: 'link', deck, shape: { board, drift } } : { lack: 'no-deal' };
}

export function deckOf(work: Work | undefined): Deck | { lack: Lack } {
  switch (work?.kind) {
    case 'ready':
      return findReady(work.deck) ? { kind: 'ready', id: work.deck } : { lack: 'missing' };
    case 'words': {
      const list = readList(work.text, work);
      const usable = 'pairs' in list && list.pairs.length > 0;
      return usable ? { kind: 'words', pairs: list.pairs, voices: work.voices } : { lack: 'no-pairs' };
    }
    case 'photos': {
      const photos = work.photos.map(({ id, label = '' }) => ({
        id,
        label: clip(label.trim(), LONGEST.side),
      }));
      if (photos.length > MOST_PAIRS) return { lack: 'many-photos' };
      return photos.length < FEWEST_PHOTOS ? { lack: 'few-photos' } : { kind: 'photos', photos };
    }
    default:
      return { lack: 'missing' };
  }
}

export function puzzleOf(name: string, { from, message }: Heading['note'], play: Puzzle['play']): Puzzle {
  return {
    name: clip(name, LONGEST.name),
    from: clip(from.trim(), LONGEST.name),
    // A column of empty lines would push the rest off a board.
    message: clip(message.trim().replace(/\s*\n\s*/g, '\n'), LONGEST.message),
    play,
  };
}

/** Its own name, a list's title or a ready deck's name; empty where it has none. */
export function givenName(work: Work): string {
  if (work.name.trim()) return work.name.trim();
  const ready = work.kind === 'ready' && findReady(work.deck);
  if (ready) return nameReady(ready);
  const list = work.kind === 'words' ? readList(work.text, work) : undefined;
  return list && 'title' in list ? list.title : '';
}

/** What a list of works calls it. */
export function listedName(id: string, work: Work): string {
  if (work.kind === 'photos') return deckName({ id, name: work.name.trim() });
  return givenName(work) || restText().workshop.kinds[work.kind];
}
