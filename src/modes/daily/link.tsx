import type { JSX } from 'preact';
import type { LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import type { Best } from '../../play/records.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { replace } from '../../ui/router.ts';
import { CalendarButton, newDayOf, type Puzzle, ShareResult, StreakLine, TodayButton } from './buttons.tsx';
import { dailyLink, dailyRoute } from './mode.ts';
import { dailyParts } from './parts.tsx';
import { readBests } from './progress.ts';

export function DailyLink(puzzle: Puzzle): JSX.Element | null {
  const { day } = puzzle;
  const bests = useLoaded(() => readBests(day));
  return bests ? <LinkScreen mode={dailyLink(day)} parts={linkParts(puzzle, ...bests)} /> : null;
}

function linkParts(puzzle: Puzzle, link: Best | undefined, slide: Best | undefined): LinkParts {
  const { day } = puzzle;
  const { play } = restText().daily;
  return {
    ...dailyParts(puzzle),
    tileSet: 'animals',
    // A drift matters more to a newcomer than the greeting does.
    intro: (game) =>
      game.history.canUndo.value || (game.stage.drift !== 'none' && !link) ? undefined : greetingOf(link),
    Verdict: ({ run }) => (run.ending.value ? <StreakLine result={run.ending.value.result} /> : null),
    Onward: () => {
      const newDay = newDayOf(puzzle);
      if (newDay) return <TodayButton game="link" day={newDay} main />;
      if (slide) return <CalendarButton main />;
      return (
        <button type="button" class="button main" onClick={() => replace(dailyRoute('slide', day))} autofocus>
          {play.nextSlide}
        </button>
      );
    },
    Actions: ({ run }) => {
      const result = run.ending.value?.result;
      const newDay = newDayOf(puzzle);
      return (
        <>
          {result && <ShareResult result={result} />}
          {result && (
            <button type="button" class="button" onClick={() => void run.restart()}>
              {restText().ending.playAgain}
            </button>
          )}
          {(newDay || !(result && slide)) && <CalendarButton />}
        </>
      );
    },
  };
}

function greetingOf(best: Best | undefined): string {
  const { play } = restText().daily;
  if (!best) return play.intro;
  return best.ms === undefined ? play.solvedWithHints : play.solvedIn(formatMs(best.ms));
}
