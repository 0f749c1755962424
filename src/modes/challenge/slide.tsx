import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { parseBoard } from '../../engine/slide/rules.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { SlideBoard } from '../../slide/board/board.tsx';
import type { SlideGame } from '../../slide/game.ts';
import { builtIn, closePicture, openPicture } from '../../slide/pictures/picture.ts';
import { boardAlone } from '../../slide/screen/layout.ts';
import { SlideScreen } from '../../slide/screen/screen.tsx';
import { aspectOf, placed } from '../../slide/screen/table.tsx';
import { formatGrid } from '../../slide/variant.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useSize } from '../../ui/use-size.ts';
import { type SlideChallenge, slideAttempt } from './challenge.ts';
import type { Received } from './code.ts';
import { Comparison } from './comparison.tsx';
import { piecesHome, slideHistoryOf } from './course.ts';
import { Greeting } from './greeting.tsx';
import { slideMode } from './mode.ts';
import { Race } from './race.tsx';
import type { Replay } from './replay.ts';
import { WatchButton } from './replay-dialog.tsx';

export function SlideRace({ received }: { received: Received<SlideChallenge> }): JSX.Element {
  const { challenge } = received;
  const { race, greeting } = restText().challenge;
  const watch = (
    <WatchButton
      challenge={challenge}
      show={(replay) => <Replayed challenge={challenge} replay={replay} />}
    />
  );
  return (
    <>
      <SlideScreen
        mode={slideMode(received)}
        heading={bootText().modes.challenge.name}
        detail={race.toBeat(formatMs(challenge.ms))}
        firstPicture={builtIn(challenge.art)}
        progress={(game) => <Progress received={received} game={game} />}
        pauseMenu={watch}
        comparison={(game) => <Comparison challenge={challenge} attempt={slideAttempt(game)} />}
        endingActions={() => watch}
      />
      <Greeting
        received={received}
        summary={greeting.slide(formatGrid(parseBoard(challenge.board)))}
        watch={watch}
      />
    </>
  );
}

function Progress({ received, game }: { received: Received; game: SlideGame }): JSX.Element {
  return <Race received={received} clock={game.clock} done={piecesHome(game.board.value)} />;
}

function Replayed({ challenge, replay }: { challenge: SlideChallenge; replay: Replay }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const room = useSize(ref);
  const picture = useLoaded(() => openPicture(builtIn(challenge.art)), [], closePicture);
  const { opening, steps } = useMemo(() => slideHistoryOf(challenge), []);
  const board = useComputed(() => (steps.value[replay.step.value - 1]?.after ?? opening).board);
  const box = room && picture && boardAlone(room, aspectOf(picture, opening.board)).board;
  return (
    <div ref={ref} class="slide-table">
      {box && (
        <div style={placed(box)}>
          <SlideBoard board={board} picture={picture} numbered size={box} />
        </div>
      )}
    </div>
  );
}
