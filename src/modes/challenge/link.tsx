import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { parseBoard } from '../../engine/link/rules.ts';
import { Board } from '../../link/board/board.tsx';
import { viewOf } from '../../link/board/view.ts';
import { LinkGame } from '../../link/game.ts';
import { newSave } from '../../link/save.ts';
import type { LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { TILE_SETS, type TileSetId } from '../../link/tile-sets.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { NameField } from '../../play/screen/name-field.tsx';
import { type LinkChallenge, linkAttempt } from './challenge.ts';
import type { Received } from './code.ts';
import { Comparison } from './comparison.tsx';
import { stageOf } from './course.ts';
import { Greeting } from './greeting.tsx';
import { linkMode } from './mode.ts';
import { Offer } from './offer.tsx';
import { Race } from './race.tsx';
import type { Replay } from './replay.ts';
import { WatchButton } from './replay-dialog.tsx';

export function LinkRace({ received }: { received: Received<LinkChallenge> }): JSX.Element {
  const { challenge, course } = received;
  const parts = useMemo(() => partsOf(received), []);
  const { columns, rows } = parseBoard(challenge.board);
  const summary = restText().challenge.greeting.link(`${columns}×${rows}`, course.finish);
  return (
    <>
      <LinkScreen mode={linkMode(received)} parts={parts} />
      <Greeting received={received} summary={summary} watch={<Watch challenge={challenge} />} />
    </>
  );
}

function partsOf(received: Received<LinkChallenge>): LinkParts {
  const { challenge, course } = received;
  const watch = (): JSX.Element => <Watch challenge={challenge} />;
  return {
    tileSet: tileSetOf(challenge),
    heading: () => bootText().modes.challenge.name,
    detail: () => restText().challenge.race.toBeat(formatMs(challenge.ms)),
    practice: true,
    Progress: ({ game }) => (
      <Race received={received} clock={game.clock} done={course.finish - game.pairsLeft.value} />
    ),
    Menu: watch,
    Comparison: ({ game }) => (
      <Comparison
        challenge={challenge}
        attempt={game.outcome.value === 'cleared' ? linkAttempt(game) : undefined}
      />
    ),
    Verdict: ({ run }) => (run.ending.value ? <NameField result={run.ending.value.result} /> : null),
    Onward: ({ game, art }) => <Offer game={game} art={art} back />,
    Actions: watch,
  };
}

/** A newer release may name a set that this one lacks. */
function tileSetOf({ art }: LinkChallenge): TileSetId {
  return Object.hasOwn(TILE_SETS, art) ? (art as TileSetId) : 'animals';
}

function Watch({ challenge }: { challenge: LinkChallenge }): JSX.Element {
  return (
    <WatchButton
      challenge={challenge}
      show={(replay) => <Replayed challenge={challenge} replay={replay} />}
    />
  );
}

/** A real game, so that paths draw and tiles glide as they did for the sender. */
function Replayed({ challenge, replay }: { challenge: LinkChallenge; replay: Replay }): JSX.Element {
  const view = useMemo(() => viewOf(new LinkGame(newSave(stageOf(challenge))), tileSetOf(challenge)), []);
  useLayoutEffect(() => {
    const { game } = view;
    // A paused game takes no taps.
    game.clock.hold('paused');
    const stop = replay.step.subscribe((step) => batch(() => catchUp(game, challenge, step)));
    return () => {
      stop();
      game.close();
    };
  }, []);
  return <Board view={view} />;
}

function catchUp(game: LinkGame, { events }: LinkChallenge, step: number): void {
  const { history } = game;
  const shown = (): number => history.steps.value.length;
  while (shown() > step) history.undo();
  while (shown() < step - 1) history.push(events[shown()]);
  if (shown() === step) return;
  const event = events[shown()];
  game.change(() => history.push(event));
  if (event.type === 'shuffle') game.cues.give({ type: 'shuffle', forced: false, changed: 'faces' });
}
