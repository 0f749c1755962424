import type { JSX } from 'preact';
import { dailySlide } from '../../game/daily/modes.ts';
import { appText } from '../../i18n/app.ts';
import { formatDay } from '../../i18n/format.ts';
import { SlideScreen } from '../slide/screen.tsx';
import { CalendarButton, DailyMenu, ShareResult, StreakLine } from './buttons.tsx';

export function DailySlide({ day }: { day: string }): JSX.Element {
  return (
    <SlideScreen
      mode={dailySlide(day)}
      heading={appText().modes.daily.name}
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
