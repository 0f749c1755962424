import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SlideParts } from '../../slide/screen/parts.ts';
import { SlideScreen } from '../../slide/screen/screen.tsx';
import { CalendarButton, newDayOf, type Puzzle, ShareResult, StreakLine, TodayButton } from './buttons.tsx';
import { dailySlide } from './mode.ts';
import { dailyParts } from './parts.tsx';

export function DailySlide(puzzle: Puzzle): JSX.Element {
  const parts = useMemo(() => slideParts(puzzle), []);
  return <SlideScreen mode={dailySlide(puzzle.day)} parts={parts} />;
}

function slideParts(puzzle: Puzzle): SlideParts {
  return {
    ...dailyParts(puzzle),
    Verdict: ({ run }) => {
      const result = run.ending.value?.result;
      return result ? <StreakLine result={result} /> : null;
    },
    Onward: () => {
      const newDay = newDayOf(puzzle);
      return newDay ? <TodayButton game="slide" day={newDay} main /> : <CalendarButton main />;
    },
    Actions: ({ run }) => {
      const result = run.ending.value?.result;
      return (
        <>
          {result && <ShareResult result={result} />}
          {(!result || newDayOf(puzzle)) && <CalendarButton />}
        </>
      );
    },
  };
}
