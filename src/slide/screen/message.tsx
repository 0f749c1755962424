import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Glyph } from '../../ui/icon.tsx';
import { directionOf, focusBoard } from '../board/cells.ts';
import type { SlideGame } from '../game.ts';
import type { Picture } from '../pictures/picture.ts';
import type { Feedback } from './feedback.ts';

interface Props extends Pick<Feedback, 'failure'> {
  game: SlideGame;
  picture: Picture;
  /** Whether numbers came on by themselves. */
  alike: boolean;
  originalShown: ReadonlySignal<boolean>;
}

/** Long enough to have read why. */
const EXPLAINED_MOVES = 5;

/** What to do next, with Show me beside a hint. */
export function Message({ game, picture, failure, alike, originalShown }: Props): JSX.Element {
  const { says, directions, tools } = restText().slide;
  const { adviser } = game;
  const untouched = useComputed(() => game.moves.value === 0).value;
  const early = useComputed(() => game.moves.value < EXPLAINED_MOVES).value;
  const hint = adviser.hint.value;
  const showing = adviser.showing.value;

  const words = (): string | false => {
    if (failure.value) return says[failure.value];
    if (originalShown.value) return says.original;
    if (showing) return says.showing;
    if (hint !== undefined) return says.marked(directions[directionOf(game.board.value, hint)]);
    if (picture.awaited) return says.awaited;
    if (untouched) return picture.image ? says.start : says.startNumbers;
    return alike && early && says.alike;
  };
  const toggle = (): void => {
    if (!showing) return void adviser.show();
    adviser.stop();
    // This button goes, and would leave the keyboard nowhere.
    focusBoard();
  };

  const said = words();
  return (
    <>
      {said && <p class={failure.value ? 'loud' : undefined}>{said}</p>}
      {(showing || hint !== undefined) && (
        <button
          key="show"
          type="button"
          class="button slide-show"
          aria-keyshortcuts="S"
          aria-busy={adviser.thinking.value || undefined}
          onClick={toggle}
        >
          <Glyph name={showing ? 'stop' : 'play'} />
          {showing ? tools.stop : tools.showMe}
        </button>
      )}
    </>
  );
}
