import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { afterPaint, useCues } from '../../play/screen/feedback.tsx';
import type { BoardView } from '../board/view.ts';
import type { LinkGame } from '../game.ts';

/** The height of the tilted pill at its largest, in pixels. */
const PILL = 54;

/** Above the board where there is room, and otherwise in the rail or over the heading: it never hides a tile or a message. */
export function Combo({ game, view }: { game: LinkGame; view: BoardView }): JSX.Element | undefined {
  const streak = useSignal<{ combo: number } | undefined>(undefined);
  useCues(game.cues, (cue) =>
    afterPaint(() => {
      if (cue.type === 'clear') streak.value = cue.combo > 1 ? cue : undefined;
      else if (cue.type === 'hint' || cue.type === 'undo' || cue.type === 'rewind') streak.value = undefined;
    }),
  );
  const [clear, layout, room] = [streak.value, view.layout.value, view.room.value];
  if (!clear || !layout || !room) return undefined;
  const spare = layout.zoomable ? 0 : (room.height - layout.rows * layout.tile.height) / 2;
  return (
    <p
      // Until its styles, which come with the sparkles, show it.
      hidden
      class={spare < PILL ? 'combo' : 'combo aloft'}
      key={clear}
      style={{ '--combo': clear.combo, '--top': `${spare - PILL}px` }}
      onAnimationEnd={() => (streak.value = undefined)}
    >
      {bootText().link.says.combo(clear.combo)}
    </p>
  );
}
