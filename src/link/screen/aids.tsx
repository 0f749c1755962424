import { faceOf } from '../../engine/link/rules.ts';
import { useCues } from '../../play/screen/feedback.tsx';
import { useNudge } from '../../play/screen/use-nudge.ts';
import { useVoice } from '../../play/screen/use-voice.ts';
import type { GameView } from './view.ts';

/** The nudge and the spoken names, for a player who has asked for either. */
export function Aids({ view }: { view: GameView }): null {
  const { game, marks, faces, ownFaces } = view;
  const say = useVoice();
  useCues(game.cues, (cue) => {
    if (cue.type !== 'clear') return;
    const face = faceOf(cue.board.cells[cue.move[0]]);
    // A photo's name is only its number.
    if (!ownFaces.peek()[face]) say(faces.peek()[face].name());
  });
  useNudge(game.clock, game.board, () => {
    // A hint starts the clock and is counted, which a mere look at a board with records must not bring about.
    const waits = game.clock.fresh && !game.twist.neverLost;
    if (!waits && !marks.peek().lit && game.hintsLeft.peek() !== 0) void game.adviser.askHint();
  });
  return null;
}
