import { type Signal, useSignal } from '@preact/signals';
import { type Board, GAP, piecesToGap } from '../../engine/slide/rules.ts';
import { restText } from '../../locales/text.ts';
import { playEffect } from '../../platform/audio/index.ts';
import { buzz, useCues } from '../../play/screen/feedback.tsx';
import { directionOf, placeOf } from '../board/cells.ts';
import type { SlideGame } from '../game.ts';
import type { SlideCue } from '../state.ts';

export interface Feedback {
  /** What went wrong with the last thing tried, for all to read. */
  failure: Signal<'refuse' | 'no-solution' | undefined>;
  spoken: Signal<string>;
}

/** Answers each moment of a game with sound, touch and words. */
export function useFeedback(game: SlideGame): Feedback {
  const failure = useSignal<Feedback['failure']['value']>(undefined);
  const spoken = useSignal('');
  useCues(game.cues, (cue) => {
    failure.value = cue.type === 'refuse' || cue.type === 'no-solution' ? cue.type : undefined;
    // The solution plays faster than anyone can speak.
    if (cue.type !== 'slide' || !game.adviser.showing.value) spoken.value = describe(cue, game.board.value);
    if (cue.type === 'slide' || cue.type === 'undo') playEffect('slide');
    else if (cue.type === 'hint' || cue.type === 'watched') playEffect('hint');
    else {
      playEffect(cue.type === 'solved' ? 'win' : 'refuse');
      buzz(cue.type === 'solved' ? 'win' : 'refuse');
    }
  });
  return { failure, spoken };
}

function describe(cue: SlideCue, board: Board): string {
  const { says, directions, ending } = restText().slide;
  switch (cue.type) {
    case 'slide':
    case 'undo': {
      const gap = board.cells.indexOf(GAP);
      const piece = cue.before.cells[gap];
      const { row, column } = placeOf(board, gap);
      const moved = says.moved(piecesToGap(cue.before, piece), directions[directionOf(cue.before, piece)]);
      return `${moved} ${says.gapAt(row + 1, column + 1)}`;
    }
    case 'hint':
      return says.hint(cue.piece, directions[directionOf(board, cue.piece)]);
    case 'solved':
      return ending.title;
    case 'watched':
      return ending.watchedTitle;
    default:
      return says[cue.type];
  }
}
