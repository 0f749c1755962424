import { type Board, formatBoard } from '../engine/slide/rules.ts';
import { newSeed } from '../lib/random.ts';
import { callWorker } from '../worker/client.ts';
import type { Puzzle } from './save.ts';
import { lastVariant, slideSettings } from './settings.ts';
import { formatVariant, type Variant } from './variant.ts';

/** What sets one way of playing Slide apart from the others. */
export interface SlideMode {
  /** Results are filed under this. */
  id: string;
  /** The save slot, where it is not the id. */
  slot?: string;
  /** The route that resumes the save. */
  route: string;
  /** The puzzle of a new run. A mode with one board of its own ignores the choice. */
  open(choice?: Variant): Promise<Puzzle>;
  /** Whether a saved puzzle is the one asked for. By default, any is. */
  resumes?(puzzle: Puzzle): boolean;
}

/** A new scramble each time, in the size last chosen. */
export const scrambled: SlideMode = {
  id: 'slide',
  route: '/slide',
  async open(choice = lastVariant()): Promise<Puzzle> {
    const variant = formatVariant(choice);
    slideSettings.variant.choose(variant);
    const board = await callWorker('scramble', [
      choice.rows,
      choice.columns,
      choice.scramble === 'gentle',
      newSeed(),
    ]);
    return { board: formatBoard(board), variant, ranked: true };
  },
};

/** A board from a link. It may be one move from solved, so it sets no record. */
export function given(opening: Board): SlideMode {
  const board = formatBoard(opening);
  const variant = formatVariant({ ...opening, scramble: 'given' });
  return {
    id: scrambled.id,
    slot: 'slide-given',
    route: `/slide?board=${board}`,
    open: async () => ({ board, variant, ranked: false }),
    resumes: (puzzle) => puzzle.board === board,
  };
}
