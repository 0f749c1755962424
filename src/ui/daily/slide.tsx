import type { JSX } from 'preact';
import { dailySlide } from '../../game/daily/modes.ts';
import { formatDay } from '../../locales/format.ts';
import { bootText } from '../../locales/text.ts';
import { SlideScreen } from '../slide/screen.tsx';
import { CalendarButton, DailyMenu, ShareResult, StreakLine } from './buttons.tsx';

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
