import { useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Grid } from '../../lib/geometry.ts';
import { bootText, restText } from '../../locales/text.ts';
import { hasLookAlikePieces } from '../../platform/pictures/alike.ts';
import { Announcer, useCues } from '../../play/screen/feedback.tsx';
import { Frame } from '../../play/screen/frame.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { Requests } from '../../worker/requests.ts';
import { directionOf } from '../board/cells.ts';
import type { SlideGame } from '../game.ts';
import type { Picture } from '../pictures/picture.ts';
import { slideSettings } from '../settings.ts';
import { formatGrid, parseVariant } from '../variant.ts';
import { type Feedback, useFeedback } from './feedback.ts';
import { SlideOptions } from './options.tsx';
import { UsualSizes } from './setup.tsx';
import { Table } from './table.tsx';
import { Tools } from './tools.tsx';

interface Props {
  game: SlideGame;
  picture: Picture;
  heading: string;
  detail?: string;
  progress?: ComponentChildren;
  pauseMenu?: ComponentChildren;
  ending: ComponentChildren;
  /** Whether the usual sizes are offered until the first move. */
  offersSizes: boolean;
  onSize: (grid: Grid) => void;
  onPicture: () => void;
  onNew: () => void;
  onGiveUp: () => void;
}

/** One puzzle on screen. Mount a new one for each game. */
export function Play(props: Props): JSX.Element {
  const { game, picture, onSize } = props;
  const text = restText().slide;
  const grid = game.board.peek();
  const { rows, columns } = grid;
  const { failure, spoken } = useFeedback(game);
  const solved = game.solved.value;
  const overlay = { needed: useSignal(false), shown: useSignal(false) };
  const alike = useMemo(() => !!picture.image && hasLookAlikePieces(picture.image, rows, columns), [picture]);
  const gentle = parseVariant(game.puzzle.variant)?.scramble === 'gentle';

  useCues(game.cues, () => {
    overlay.shown.value = false;
  });
  useEffect(() => {
    const requests = new Requests();
    // A head start for the first hint, which builds the tables itself if this fails.
    void requests.attempt('warmSlide', [rows, columns]);
    return () => requests.drop();
  }, []);

  return (
    <div class={solved ? 'slide won' : 'slide'}>
      <Frame
        clock={game.clock}
        heading={props.heading}
        detail={props.detail ?? [formatGrid(grid), gentle && text.scrambles.gentle].filter(Boolean).join(' ')}
        figure={{ label: text.records.moves, value: game.moves }}
        progress={props.progress}
        message={
          <Message game={game} failure={failure} alike={alike && !slideSettings.numbers.value}>
            {props.offersSizes && !game.started.value && <UsualSizes grid={grid} onChoose={onSize} />}
          </Message>
        }
        tools={
          !solved && <Tools game={game} overlay={overlay} onPicture={props.onPicture} onNew={props.onNew} />
        }
        helpRoute="/help/slide"
        pauseMenu={
          <>
            {props.offersSizes && <UsualSizes grid={grid} onChoose={onSize} />}
            {props.pauseMenu}
            <SlideOptions />
          </>
        }
        pauseActions={
          <button type="button" class="button" onClick={props.onGiveUp}>
            {bootText().game.giveUp}
          </button>
        }
      >
        <Table
          game={game}
          picture={picture}
          numbered={alike || slideSettings.numbers.value}
          overlay={overlay}
          ending={props.ending}
        />
        <Announcer words={spoken} />
      </Frame>
      {solved && !game.watched.value && <Confetti />}
    </div>
  );
}

interface MessageProps extends Pick<Feedback, 'failure'> {
  game: SlideGame;
  /** Whether numbers came on by themselves. */
  alike: boolean;
  children: ComponentChildren;
}

/** Long enough to have read why. */
const EXPLAINED_MOVES = 5;

function Message({ game, failure, alike, children }: MessageProps): JSX.Element {
  const { says, directions } = restText().slide;
  const early = useComputed(() => game.moves.value < EXPLAINED_MOVES).value;
  const hint = game.adviser.hint.value;
  if (failure.value) return <p class="loud">{says[failure.value]}</p>;
  if (hint !== undefined) return <p>{says.marked(directions[directionOf(game.board.value, hint)])}</p>;
  if (game.adviser.showing.value) return <p>{says.showing}</p>;
  return <>{children || (alike && early && <p>{says.alike}</p>)}</>;
}
