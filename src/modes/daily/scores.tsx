import type { JSX } from 'preact';
import { formatDay, formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { Chart } from '../../play/scores/chart.tsx';
import { Entries, helpUsed, NoResults } from '../../play/scores/entries.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { readProgress } from './progress.ts';
import { DAILY_GAMES, DAILY_MODES, gameOf, isOnTime } from './streak.ts';
import { StreakFigures } from './streak-figures.tsx';

/** The calendar holds the rest. */
const LISTED = 30;

export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { calendar, records, games, statuses, moves } = restText().daily;
  const progress = useLoaded(readProgress);
  if (!progress) return null;
  const { wins } = progress;
  return (
    <>
      <Panel>
        <StreakFigures progress={progress} />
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
              !isOnTime(win) && statuses.late,
            ],
            figure: formatMs(win.ms),
          }))}
        />
      )}
    </>
  );
}
