import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import type { Result } from '../../platform/storage/results.ts';
import { startOver, useRun } from '../../play/screen/use-run.ts';
import { replace } from '../../ui/router.ts';
import { useConfirm } from '../../ui/use-confirm.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { SlideGame } from '../game.ts';
import { Chooser } from '../pictures/chooser.tsx';
import { closePicture, FIRST_PICTURE, openPicture, type Picture } from '../pictures/picture.ts';
import { useOfferedFile } from '../pictures/use-offered-file.ts';
import { SCRAMBLED_ROUTE, type SlideMode, type SlideRun, slideRules } from '../run.ts';
import { lastVariant, slideSettings } from '../settings.ts';
import type { Grid } from '../variant.ts';
import { formatVariant } from '../variant.ts';
import { Ending } from './ending.tsx';
import { Play } from './play.tsx';
import './screen.css';
import { Setup } from './setup.tsx';

export interface SlideScreenProps {
  mode: SlideMode;
  /** A size chosen on a fixed board, to start once the player has agreed to leave the saved game. */
  variant?: string;
  heading: string;
  /** Under the heading. By default, the size. */
  detail?: string;
  /** Shown in place of the player's usual picture, until they choose one here. */
  firstPicture?: string;
  /** Shown under the status line. */
  progress?: (game: SlideGame) => ComponentChildren;
  /** The mode's own part of Pause. */
  pauseMenu?: ComponentChildren;
  /** In the ending, in place of the offer of a harder size. */
  verdict?: (result: Result) => ComponentChildren;
  /** Where the puzzle is a challenge: takes the place of the ending's figures. */
  comparison?: (game: SlideGame) => ComponentChildren;
  /** More buttons for the ending. */
  endingActions?: (game: SlideGame) => ComponentChildren;
}

/** The one screen of every way of playing Slide. */
export function SlideScreen(props: SlideScreenProps): JSX.Element | null {
  const run = useRun(slideRules(props.mode));
  const [first, setFirst] = useState(props.firstPicture);
  const chosen = first ?? (slideSettings.picture.value || FIRST_PICTURE);
  const picture = useLoaded(() => openPicture(chosen), [chosen], closePicture);
  const show = (id: string): void => {
    setFirst(undefined);
    slideSettings.picture.choose(id);
  };
  return run && picture ? <Opened run={run} picture={picture} show={show} {...props} /> : null;
}

type Open = { dialog: 'setup' } | { dialog: 'chooser'; offered?: File };

function Opened(
  props: SlideScreenProps & { run: SlideRun; picture: Picture; show: (id: string) => void },
): JSX.Element {
  const { run, picture, show, mode } = props;
  const game = run.game.value;
  const ending = run.ending.value;
  const [open, setOpen] = useState<Open>();
  const [confirm, question] = useConfirm();
  const close = (): void => setOpen(undefined);
  const showChooser = (): void => setOpen({ dialog: 'chooser' });
  useOfferedFile((offered) => setOpen({ dialog: 'chooser', offered }));

  const scrambles = mode.route === SCRAMBLED_ROUTE;

  const start = (variant: string): void => {
    const begin = (): void => {
      close();
      void run.restart(variant);
    };
    if (scrambles) startOver(run, confirm, begin);
    else replace(SCRAMBLED_ROUTE, variant);
  };
  const resize = ({ rows, columns }: Grid): void => start(formatVariant({ ...lastVariant(), rows, columns }));

  useLayoutEffect(() => {
    if (props.variant) start(props.variant);
  }, []);

  const firstGame = useRef(game).current;
  useEffect(() => {
    // The button that started this game has gone, and would leave a screen reader nowhere.
    if (game !== firstGame) document.querySelector<HTMLElement>('[data-board] [tabindex="0"]')?.focus();
  }, [game]);

  return (
    <>
      <Play
        key={game}
        game={game}
        picture={picture}
        heading={props.heading}
        detail={props.detail}
        progress={props.progress?.(game)}
        pauseMenu={props.pauseMenu}
        offersSizes={scrambles}
        onSize={resize}
        onPicture={showChooser}
        onNew={() => setOpen({ dialog: 'setup' })}
        onGiveUp={() => confirm(restText().slide.giveUp, () => void run.restart())}
        ending={
          ending && (
            <Ending
              game={game}
              ending={ending}
              picture={picture.id}
              comparison={props.comparison?.(game)}
              verdict={props.verdict?.(ending.result)}
              onHarder={resize}
              onAgain={() => void run.restart()}
              onPicture={showChooser}
            >
              {props.endingActions?.(game)}
            </Ending>
          )
        }
      />
      {open?.dialog === 'setup' && (
        <Setup first={lastVariant()} onStart={(variant) => start(formatVariant(variant))} onClose={close} />
      )}
      {open?.dialog === 'chooser' && (
        <Chooser
          current={picture.id}
          grid={game.board.peek()}
          offered={open.offered}
          onChoose={(id) => {
            show(id);
            close();
            // A new picture is there to be played, not only looked at.
            if (game.solved.value) void run.restart();
          }}
          onReplace={show}
          onClose={close}
        />
      )}
      {question}
    </>
  );
}
