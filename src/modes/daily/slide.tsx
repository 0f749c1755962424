import type { JSX } from 'preact';
import { formatDay } from '../../locales/format.ts';
import { bootText } from '../../locales/text.ts';
import { SlideScreen } from '../../slide/screen/screen.tsx';
import { CalendarButton, DailyMenu, ShareResult, StreakLine } from './buttons.tsx';
import { dailySlide } from './mode.ts';

export function DailySlide({ day }: { day: string }): JSX.Element {
  return (
    <SlideScreen
      mode={dailySlide(day)}
      heading={bootText().modes.daily.name}
      detail={formatDay(day, { month: 'short', day: 'numeric' })}
      pauseMenu={<DailyMenu other="link" day={day} />}
      verdict={(result) => (
        <>
          <StreakLine result={result} />
          <div class="actions">
            <ShareResult result={result} />
            <CalendarButton main />
          </div>
        </>
      )}
    />
  );
}
