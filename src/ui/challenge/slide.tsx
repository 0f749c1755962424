import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { parseBoard } from '../../engine/slide/rules.ts';
import { type SlideChallenge, slideFeat } from '../../game/challenge/challenge.ts';
import type { Received } from '../../game/challenge/code.ts';
import { piecesHome, slideHistoryOf } from '../../game/challenge/course.ts';
import { slideMode } from '../../game/challenge/modes.ts';
import type { Replay } from '../../game/challenge/replay.ts';
import type { SlideGame } from '../../game/slide/game.ts';
import { formatGrid } from '../../game/slide/variant.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { useSize } from '../parts/use-size.ts';
import { builtIn, closePicture, openPicture } from '../pictures/picture.ts';
import { SlideBoard } from '../slide/board.tsx';
import { boardAlone } from '../slide/layout.ts';
import { SlideScreen } from '../slide/screen.tsx';
import { aspectOf, placed } from '../slide/table.tsx';
import { Comparison } from './comparison.tsx';
import { Greeting } from './greeting.tsx';
import { Race } from './race.tsx';
import { WatchButton } from './theatre.tsx';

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
        comparison={(game) => <Comparison challenge={challenge} feat={slideFeat(game)} />}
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
