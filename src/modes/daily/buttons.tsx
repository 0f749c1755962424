import type { JSX } from 'preact';
import { formatDay, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { hour } from '../../platform/hour.ts';
import { linkTo, type Shareable } from '../../platform/share.ts';
import { today } from '../../play/days.ts';
import type { Result } from '../../play/records.ts';
import { helpUsed } from '../../play/scores/entries.tsx';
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

/** The puzzle on screen. */
export interface Puzzle {
  game: DailyGame;
  day: string;
  /** The date as the screen opened, if that day's puzzle of this game was solved. */
  solvedToday?: string;
}

/** Today's date, where an earlier day is on screen and today's puzzle is still to be solved. It follows midnight. */
export function newDayOf({ day, solvedToday }: Puzzle): string | undefined {
  void hour.value;
  const now = today();
  return day < now && solvedToday !== now ? now : undefined;
}

export function TodayButton({
  game,
  day,
  main,
}: {
  game: DailyGame;
  day: string;
  main?: boolean;
}): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button quiet today'}
      onClick={() => replace(dailyRoute(game, day))}
      autofocus={main}
    >
      {restText().daily.closed.onward}
    </button>
  );
}

export function ShareResult({ result }: { result: Result }): JSX.Element {
  const streak = useLoaded(readStreak, [result, hour.value])?.current ?? 0;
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
  const streak = useLoaded(readStreak, [result, hour.value]);
  if (!isOnTime(result)) return <p class="soft">{restText().daily.play.late}</p>;
  return (
    <p class="streak-line" role="status">
      <Icon name="fire" />
      {streak?.current ? bootText().home.streak(streak.current) : streak && restText().daily.statuses.solved}
    </p>
  );
}
