import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SlideParts } from '../../slide/screen/parts.ts';
import { SlideScreen } from '../../slide/screen/screen.tsx';
import { CalendarButton, dailyParts, ShareResult, StreakLine } from './buttons.tsx';
import { dailySlide } from './mode.ts';

export function DailySlide({ day }: { day: string }): JSX.Element {
  const parts = useMemo(() => slideParts(day), []);
  return <SlideScreen mode={dailySlide(day)} parts={parts} />;
}

function slideParts(day: string): SlideParts {
  return {
    ...dailyParts(day, 'link'),
    Verdict: ({ run }) => {
      const result = run.ending.value?.result;
      return result ? (
        <>
          <StreakLine result={result} />
          <div class="actions">
            <ShareResult result={result} />
            <CalendarButton main />
          </div>
        </>
      ) : null;
    },
  };
}
