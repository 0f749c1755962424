import type { JSX } from 'preact';
import { formatDay, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { linkTo, type Shareable } from '../../platform/share.ts';
import type { Result } from '../../play/records.ts';
import { helpUsed } from '../../play/scores/entries.tsx';
import type { ModeParts } from '../../play/screen/parts.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { goUp, replace } from '../../ui/router.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import { dailyRoute } from './mode.ts';
import { type DailyGame, gameOf, isOnTime, readStreak } from './streak.ts';
import './daily.css';

export function CalendarButton({ main }: { main?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      onClick={() => goUp('/daily/calendar')}
      autofocus={main}
    >
      {restText().daily.calendar.open}
    </button>
  );
}

/** What the screens of both games have alike. */
export function dailyParts<Run, Game>(
  day: string,
  other: DailyGame,
): Pick<ModeParts<Run, Game>, 'heading' | 'detail' | 'Menu'> {
  return {
    heading: () => bootText().modes.daily.name,
    detail: () => formatDay(day, { month: 'short', day: 'numeric' }),
    Menu: () => <DailyMenu other={other} day={day} />,
  };
}

/** Daily's part of Pause: the day's other puzzle, and the other days. */
function DailyMenu({ other, day }: { other: DailyGame; day: string }): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => replace(dailyRoute(other, day))}>
        {restText().daily.titles[other]}
      </button>
      <CalendarButton />
    </div>
  );
}

export function ShareResult({ result }: { result: Result }): JSX.Element {
  const streak = useLoaded(readStreak, [result])?.current ?? 0;
  return <ShareButton message={() => shareMessage(result, streak)} />;
}

function shareMessage(result: Result, streak: number): Shareable {
  const { common, home } = bootText();
  const { titles, moves } = restText().daily;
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
  if (!isOnTime(result)) return <p class="soft">{restText().daily.play.late}</p>;
  return (
    <p class="streak-line" role="status">
      <Icon name="fire" />
      {streak && bootText().home.streak(streak.current)}
    </p>
  );
}
