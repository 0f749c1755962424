import type { JSX } from 'preact';
import type { LinkGame } from '../../link/game.ts';
import { retry } from '../../link/run.ts';
import type { LinkParts } from '../../link/screen/parts.ts';
import { formatSeconds } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { NO_HELP } from '../../play/help.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { goUp, replace } from '../../ui/router.ts';
import { Goals } from './goals.tsx';
import { LANDS } from './lands.ts';
import { LEVELS, LEVELS_PER_CHAPTER, type Level } from './levels.ts';
import { goalsKept, lessonPair } from './mode.ts';
import { LEVEL_COUNT, readProgress, STARS_PER_LEVEL } from './progress.ts';

export function partsOf(level: Level): LinkParts {
  const next: Level | undefined = LEVELS[level.number];
  return {
    tileSet: LANDS[level.chapter].tileSet,
    heading: () => bootText().game.levelNumber(level.number),
    detail({ secondsAllowed: { value: allowed } }): string {
      const { par, parLeft } = restText().journey.goals;
      // In the terms of the clock beside it.
      return allowed === null ? par(formatSeconds(level.par)) : parLeft(formatSeconds(allowed - level.par));
    },
    intro: (game) => introOf(level, game),
    teach: (game) => lessonPair(level, game),
    Menu: ({ game, restart }) => (
      <>
        <Goals level={level} kept={goalsKept(level, game)} />
        <div class="actions">
          <button type="button" class="button" onClick={() => restart()}>
            {restText().journey.play.restart}
          </button>
          <MapButton />
        </div>
      </>
    ),
    Verdict: ({ game }) => <Goals level={level} kept={goalsKept(level, game)} />,
    Onward: () => (next ? <NextButton next={next} /> : <Arrival />),
    Actions: ({ run, game }) => {
      const earned = goalsKept(level, game).length;
      return (
        <>
          {earned > 0 && earned < STARS_PER_LEVEL && (
            <button type="button" class="button" onClick={() => retry(run, NO_HELP)}>
              {restText().journey.play.again}
            </button>
          )}
          {(next || earned === 0) && <MapButton />}
        </>
      );
    },
  };
}

function opensChapter({ number }: Level): boolean {
  return number % LEVELS_PER_CHAPTER === 1;
}

/** What is new comes first, then the way to the stars, then whatever sets this board apart. */
function introOf(level: Level, game: LinkGame): string | undefined {
  const { lessons, chapters, goals, play } = restText().journey;
  const begun = game.history.canUndo.value;
  const stars = goals.line(formatSeconds(level.par));
  if (level.lesson) return lessonPair(level, game) ? lessons[level.lesson] : stars;
  if (!begun) return opensChapter(level) ? chapters[level.place].intro : stars;
  const { tiles, bonuses } = game.history.state.value;
  if (bonuses.length === 0 && tiles.some((tile) => tile in level.bonuses)) return play.bonuses;
  // The screen describes a drift by itself.
  return level.drift === 'none' ? stars : undefined;
}

function NextButton({ next }: { next: Level }): JSX.Element {
  const { play, chapters } = restText().journey;
  return (
    <button type="button" class="button main" onClick={() => replace(`/journey/${next.number}`)} autofocus>
      {opensChapter(next) ? play.nextChapter(chapters[next.place].name) : play.next}
    </button>
  );
}

function MapButton({ main }: { main?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      onClick={() => goUp('/journey')}
      autofocus={main}
    >
      {restText().journey.play.map}
    </button>
  );
}

/** The end of the last level. */
function Arrival(): JSX.Element {
  const { arrival } = restText().journey;
  const stars = useLoaded(readProgress)?.stars;
  const all = LEVEL_COUNT * STARS_PER_LEVEL;
  return (
    <>
      <div class="arrival">
        <Icon name="crown" />
        <b>{arrival.title}</b>
        <p role="status">{stars && (stars < all ? arrival.some(stars, all) : arrival.all(all))}</p>
      </div>
      <MapButton main />
    </>
  );
}
