import type { JSX } from 'preact';
import type { LinkGame } from '../../link/game.ts';
import { goalsWithPar } from '../../link/screen/goals.ts';
import type { LinkParts } from '../../link/screen/parts.ts';
import { keepsUnaided } from '../../link/stars.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { lastLevelOf, PIECES_PER_PICTURE, piecesOf } from '../../play/album.ts';
import { OnwardButton, QuietButton } from '../../play/screen/ending-dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { paintingUrl } from '../../ui/paintings.ts';
import { replace } from '../../ui/router.ts';
import { AgainButton, MapButton, NextButton } from './buttons.tsx';
import type { Level } from './level.ts';
import { goalsKept } from './mode.ts';
import { ChapterPicture } from './picture.tsx';
import { LEVEL_COUNT, readProgress, STARS_PER_LEVEL } from './progress.ts';
import { STOPS } from './stops/list.ts';

export function endingOf(level: Level): Partial<LinkParts> {
  const { number, place } = level;
  const last = number === LEVEL_COUNT;
  const stop = STOPS.find(({ after }) => after === number);
  const finishesPicture = number === lastLevelOf(place);
  // Sent for now, so that it is there to be uncovered.
  paintingUrl(place);
  return {
    wonTitle: () => (last ? restText().journey.arrival.title : restText().journey.play.cleared(number)),
    goals: (game) => goalsWithPar(game, level.par),
    Prize: ({ game }) => <Prize level={level} game={game} />,
    Verdict: ({ game }) => {
      if (game.outcome.value === 'time') return <OvertimePromise level={number} />;
      return last && game.outcome.value === 'cleared' ? <Arrival /> : null;
    },
    Onward: () =>
      last ? (
        <OnwardButton label={restText().journey.album.title} onClick={() => replace('/journey/album')} />
      ) : (
        <NextButton level={number + 1} />
      ),
    Actions: ({ run, game }) => {
      const { journey } = restText();
      const earned = goalsKept(level, game).length;
      if (earned === 0) return null;
      return (
        <>
          {stop && (
            <QuietButton
              label={journey.play.stop(bootText().stopKinds[stop.kind])}
              onClick={() => replace(`/journey/${stop.id}`)}
            />
          )}
          {finishesPicture && (
            <QuietButton label={journey.album.play} onClick={() => replace(`/slide/album/${place}`)} />
          )}
          {(earned < STARS_PER_LEVEL || !(stop || finishesPicture)) && <AgainButton run={run} />}
        </>
      );
    },
    Exit: MapButton,
    // Their own button takes the place.
    noOffers: stop || finishesPicture ? true : undefined,
  };
}

/** The chapter's picture, on which a first win uncovers a piece. */
function Prize({ level: { number, place }, game }: { level: Level; game: LinkGame }): JSX.Element {
  const { journey, ending } = restText();
  const progress = useLoaded(readProgress);
  const best = progress?.cleared.get(number);
  const furthest = Math.max(number, progress?.furthest ?? 0);
  const pieces = piecesOf(place, furthest);
  const fresh = furthest === number && (best?.wins ?? 0) <= 1;
  const facts = [
    formatMs(game.clock.ms),
    keepsUnaided(game) && ending.noHelp,
    best?.ms !== undefined && best.wins > 1 && `${ending.best} ${formatMs(best.ms)}`,
  ];
  return (
    <>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      <div class="ending-easel">
        {progress && <ChapterPicture place={place} pieces={pieces} fresh={fresh} />}
      </div>
      <p class="picture-count">
        {pieces === PIECES_PER_PICTURE && fresh
          ? journey.album.added
          : journey.album.pieces(pieces, PIECES_PER_PICTURE)}
      </p>
    </>
  );
}

function OvertimePromise({ level }: { level: number }): JSX.Element | null {
  const { play } = restText().journey;
  const progress = useLoaded(readProgress);
  // A level that has been won already has that star.
  if (!progress || progress.cleared.has(level)) return null;
  return <p>{level === progress.current && level < LEVEL_COUNT ? play.overtimeOpens : play.overtime}</p>;
}

/** The end of the last level. */
function Arrival(): JSX.Element {
  const { arrival } = restText().journey;
  const stars = useLoaded(readProgress)?.stars;
  const all = LEVEL_COUNT * STARS_PER_LEVEL;
  return (
    <div class="arrival">
      <Icon name="crown" />
      <p role="status">{stars && (stars < all ? arrival.some(stars, all) : arrival.all(all))}</p>
    </div>
  );
}
