import { useCues } from '../../play/screen/feedback.tsx';
import { useNudge } from '../../play/screen/use-nudge.ts';
import { useVoice } from '../../play/screen/use-voice.ts';
import type { GameView } from './view.ts';

/** The nudge and the spoken names, for a player who has asked for either. */
export function Aids({ view }: { view: GameView }): null {
  const { game, marks, lookAt } = view;
  const say = useVoice();
  useCues(game.cues, (cue) => {
    if (cue.type !== 'clear') return;
    const look = lookAt(cue.board, cue.move[0]);
    // A photo's name may be only its number, and a word may be in any language.
    if (!look.Picture) say(look.name());
  });
  useNudge(game.clock, game.board, () => {
    // A hint starts the clock and is counted, which a mere look at a board with records must not bring about.
    const waits = game.clock.fresh && !game.twist.neverLost;
    if (!waits && !marks.peek().lit && game.hintsLeft.peek() !== 0) void game.adviser.askHint();
  });
  return null;
}
