import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { useCues } from '../../play/screen/feedback.tsx';
import type { BoardView } from '../board/view.ts';
import type { LinkGame } from '../game.ts';

export function Combo({ game }: { game: LinkGame; view?: BoardView }): JSX.Element | undefined {
  const streak = useSignal<{ combo: number; at: number } | undefined>(undefined);
  useCues(game.cues, (cue) => {
    if (cue.type === 'clear' && cue.combo > 1) streak.value = { combo: cue.combo, at: game.clock.ms };
    else if (cue.type !== 'select' && cue.type !== 'deselect') streak.value = undefined;
  });
  const combo = streak.value;
  return (
    combo && (
      <p
        class="combo"
        key={combo.at}
        style={{ '--combo': combo.combo }}
        onAnimationEnd={() => (streak.value = undefined)}
      >
        {bootText().link.says.combo(combo.combo)}
      </p>
    )
  );
}
