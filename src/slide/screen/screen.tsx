import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../lib/geometry.ts';
import { restText } from '../../locales/text.ts';
import { useOffers } from '../../play/screen/parts.ts';
import { startOver, useRun } from '../../play/screen/use-run.ts';
import { useConfirm } from '../../ui/dialog.tsx';
import { replace } from '../../ui/router.ts';
import { focusBoard } from '../board/cells.ts';
import { Chooser } from '../pictures/chooser.tsx';
import { builtIn } from '../pictures/ids.ts';
import type { Picture } from '../pictures/picture.ts';
import { useOfferedFile } from '../pictures/use-offered-file.ts';
import { usePicture } from '../pictures/use-picture.ts';
import { SCRAMBLED_ROUTE, type SlideMode, type SlideRun, slideRules } from '../run.ts';
import { lastVariant, slideSettings } from '../settings.ts';
import { formatVariant, parseVariant } from '../variant.ts';
import { Ending } from './ending.tsx';
import type { SlideParts } from './parts.ts';
import { Play } from './play.tsx';
import { isTall, SizeMenu } from './size-menu.tsx';
import './screen.css';
import { Setup } from './setup.tsx';

interface Props {
  mode: SlideMode;
  /** A size chosen on a fixed board, to start once the player has agreed to leave the saved game. */
  variant?: string;
  parts: SlideParts;
}

/** The one screen of every way of playing Slide. */
export function SlideScreen(props: Props): JSX.Element | null {
  const run = useRun(slideRules(props.mode));
  const [first, setFirst] = useState(props.parts.firstPicture);
  const picture = usePicture(first);
  const show = (id: string): void => {
    setFirst(undefined);
    slideSettings.picture.choose(id);
  };
  return run && picture ? <Opened run={run} picture={picture} show={show} {...props} /> : null;
}

type Open = { dialog: 'sizes' | 'setup' } | { dialog: 'chooser'; offered?: File };

function Opened(props: Props & { run: SlideRun; picture: Picture; show: (id: string) => void }): JSX.Element {
  const { run, picture, show, mode, parts } = props;
  const game = run.game.value;
  const [open, setOpen] = useState<Open>();
  const [confirm, question] = useConfirm();
  // Loaded ahead, so that the ending does not shift as they arrive.
  const offers = useOffers(!parts.Comparison && !parts.noOffers);
  const close = (): void => setOpen(undefined);
  const showChooser = (): void => setOpen({ dialog: 'chooser' });
  useOfferedFile((offered) => setOpen({ dialog: 'chooser', offered }));

  const like = (mode.anySize && parseVariant(game.puzzle.variant)) || lastVariant();

  const restart = (variant?: string): void =>
    startOver(run, confirm, () => {
      close();
      void run.restart(variant);
    });
  const start = (variant: string): void =>
    mode.anySize ? restart(variant) : replace(SCRAMBLED_ROUTE, variant);
  const resize = ({ rows, columns }: Grid): void => start(formatVariant({ ...like, rows, columns }));

  const choose = (id: string): void => {
    close();
    const route = parts.routeOf?.(id) ?? mode.route;
    if (route === SCRAMBLED_ROUTE || !parts.routeOf) show(id);
    if (route !== mode.route) replace(route);
    // A new picture is there to be played, not only looked at.
    else if (game.solved.value) void run.restart();
  };

  useLayoutEffect(() => {
    if (props.variant) start(props.variant);
  }, []);

  const firstGame = useRef(game).current;
  useEffect(() => {
    // The button that started this game has gone, and would leave a screen reader nowhere.
    // The board itself comes once its room has been measured.
    if (game !== firstGame) requestAnimationFrame(focusBoard);
  }, [game]);

  return (
    <>
      <Play
        key={game}
        game={game}
        picture={picture}
        heading={parts.heading(game)}
        detail={parts.detail?.(game)}
        progress={parts.Progress && <parts.Progress run={run} game={game} />}
        pauseMenu={parts.Menu && <parts.Menu run={run} game={game} restart={restart} />}
        onSize={() => setOpen({ dialog: 'sizes' })}
        onPicture={showChooser}
        onNew={() => setOpen({ dialog: 'setup' })}
        onGiveUp={() => confirm(restText().slide.giveUp, () => void run.restart())}
      />
      {game.solved.value && (
        <Ending
          run={run}
          game={game}
          art={builtIn(picture.id)}
          picture={picture}
          parts={parts}
          offers={offers}
          onHarder={resize}
          onPicture={showChooser}
        />
      )}
      {open?.dialog === 'sizes' && (
        <SizeMenu
          grid={game.board.peek()}
          picture={picture}
          onChoose={resize}
          onMore={() => setOpen({ dialog: 'setup' })}
          onClose={close}
        />
      )}
      {open?.dialog === 'setup' && (
        <Setup
          first={like}
          tall={isTall(picture)}
          onStart={(variant) => start(formatVariant(variant))}
          onClose={close}
        />
      )}
      {open?.dialog === 'chooser' && (
        <Chooser
          current={picture.id}
          grid={game.board.peek()}
          offered={open.offered}
          onChoose={choose}
          onReplace={show}
          onClose={close}
        />
      )}
      {parts.Greeting && <parts.Greeting run={run} game={game} />}
      {question}
    </>
  );
}
