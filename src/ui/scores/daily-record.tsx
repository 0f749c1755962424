import type { JSX } from 'preact';
import { readDiary } from '../../game/daily/diary.ts';
import { DAILY_GAMES, DAILY_MODES, gameOf, isOnTime } from '../../game/daily/streak.ts';
import { formatDay, formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { StreakFigures } from '../daily/streak-figures.tsx';
import type { ModeId } from '../modes.ts';
import { Panel } from '../parts/page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Chart } from './chart.tsx';
import { Entries, NoResults } from './entries.tsx';
import { helpUsed } from './help-used.ts';

/** The calendar holds the rest. */
const LISTED = 30;

export function DailyRecord({ mode }: { mode: ModeId }): JSX.Element | null {
  const { calendar, records, games, standings, moves } = restText().daily;
  const diary = useLoaded(readDiary);
  if (!diary) return null;
  const { wins } = diary;
  return (
    <>
      <Panel>
        <StreakFigures diary={diary} />
        <a class="button" href="#/daily/calendar">
          {calendar.open}
        </a>
      </Panel>
      {DAILY_GAMES.map((game) => (
        <Chart
          key={game}
          title={records.times(games[game])}
          values={wins.filter((win) => win.mode === DAILY_MODES[game]).map(({ ms }) => ms)}
          format={formatMs}
          best="lowest"
        />
      ))}
      {wins.length === 0 ? (
        <NoResults mode={mode} />
      ) : (
        <Entries
          title={records.latest}
          entries={wins.slice(0, LISTED).map((win) => ({
            key: win.id,
            title: `${formatDay(win.variant)} · ${games[gameOf(win)]}`,
            details: [
              gameOf(win) === 'slide' && moves(win.moves),
              ...helpUsed(win),
              !isOnTime(win) && standings.late,
            ],
            figure: formatMs(win.ms),
          }))}
        />
      )}
    </>
  );
}
