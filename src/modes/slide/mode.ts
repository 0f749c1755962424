import { type Board, formatBoard } from '../../engine/slide/rules.ts';
import { newSeed } from '../../lib/random.ts';
import { SCRAMBLED_ROUTE, type SlideMode } from '../../slide/run.ts';
import type { Puzzle } from '../../slide/save.ts';
import { lastVariant, slideSettings } from '../../slide/settings.ts';
import { formatVariant, parseVariant } from '../../slide/variant.ts';
import { callWorker } from '../../worker/client.ts';

/** A new scramble each time, in the size last chosen. */
export const scrambled: SlideMode = {
  id: 'slide',
  route: SCRAMBLED_ROUTE,
  async deal(chosen = ''): Promise<Puzzle> {
    const choice = parseVariant(chosen) ?? lastVariant();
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
    repeats: true,
    deal: async () => ({ board, variant, ranked: false }),
    resumes: (puzzle) => puzzle.board === board,
  };
}
