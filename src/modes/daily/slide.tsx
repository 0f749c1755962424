import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SlideParts } from '../../slide/screen/parts.ts';
import { SlideScreen } from '../../slide/screen/screen.tsx';
import { CalendarButton, ShareResult, StreakLine, TodayButton, useNewDay } from './buttons.tsx';
import { dailySlide } from './mode.ts';
import { dailyParts } from './parts.tsx';

export function DailySlide({ day }: { day: string }): JSX.Element {
  const parts = useMemo(() => slideParts(day), []);
  return <SlideScreen mode={dailySlide(day)} parts={parts} />;
}

function slideParts(day: string): SlideParts {
  return {
    ...dailyParts('slide', day),
    Verdict: ({ run }) => {
      const result = run.ending.value?.result;
      const newDay = useNewDay('slide', day);
      return (
        <>
          {result && <StreakLine result={result} />}
          <div class="actions">
            {result && <ShareResult result={result} />}
            {result && newDay ? (
              <TodayButton game="slide" day={newDay} main />
            ) : (
              <CalendarButton main={!!result} />
            )}
          </div>
        </>
      );
    },
  };
}
