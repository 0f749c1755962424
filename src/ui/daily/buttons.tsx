import type { JSX } from 'preact';
import { dailyRoute } from '../../game/daily/modes.ts';
import { type DailyGame, gameOf, isOnTime, readStreak } from '../../game/daily/streak.ts';
import { appText } from '../../i18n/app.ts';
import { dailyText } from '../../i18n/daily.ts';
import { formatDay, formatMs } from '../../i18n/format.ts';
import { linkTo, type Shareable } from '../../platform/share.ts';
import type { Result } from '../../platform/storage/results.ts';
import { Icon } from '../parts/icon.tsx';
import { ShareButton } from '../parts/share-button.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { goUp, replace } from '../router.ts';
import { helpUsed } from '../scores/help-used.ts';
import './daily.css';

export function CalendarButton({ main }: { main?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      onClick={() => goUp('/daily/calendar')}
      autofocus={main}
    >
      {dailyText().calendar.open}
    </button>
  );
}

/** Daily's part of Pause: the day's other puzzle, and the other days. */
export function DailyMenu({ other, day }: { other: DailyGame; day: string }): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => replace(dailyRoute(other, day))}>
        {dailyText().titles[other]}
      </button>
      <CalendarButton />
    </div>
  );
}

export function ShareResult({ result }: { result: Result }): JSX.Element {
  const streak = useLoaded(readStreak, [result])?.current ?? 0;
  return <ShareButton message={() => boastOf(result, streak)} />;
}

function boastOf(result: Result, streak: number): Shareable {
  const { common, home } = appText();
  const { titles, moves } = dailyText();
  const game = gameOf(result);
  const effort = [
    formatMs(result.ms),
    ...(game === 'slide' ? [moves(result.moves)] : []),
    ...helpUsed(result),
  ];
  const lines = [
    `${common.name} · ${titles[game]} · ${formatDay(result.variant)}`,
    `⏱ ${effort.join(' · ')}`,
    ...(streak > 1 && isOnTime(result) ? [`🔥 ${home.streak(streak)}`] : []),
  ];
  return { text: lines.join('\n'), url: linkTo(dailyRoute(game, result.variant)) };
}

/** What a win has done for the streak. */
export function StreakLine({ result }: { result: Result }): JSX.Element {
  const streak = useLoaded(readStreak, [result]);
  if (!isOnTime(result)) return <p class="soft">{dailyText().play.late}</p>;
  return (
    <p class="streak-line" role="status">
      <Icon name="fire" />
      {streak && appText().home.streak(streak.current)}
    </p>
  );
}
