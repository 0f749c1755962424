import type { JSX } from 'preact';
import { formatDay, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { hour } from '../../platform/hour.ts';
import { isRankedWin } from '../../play/records.ts';
import { TimeChart } from '../../play/scores/chart.tsx';
import { Entries, helpUsed, NoResults } from '../../play/scores/entries.tsx';
import { FamilyStandings } from '../../play/scores/family.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { readProgress } from './progress.ts';
import { DAILY_GAMES, DAILY_MODES, gameOf, isOnTime, readStreak } from './streak.ts';
import { StreakFigures } from './streak-figures.tsx';

/** The calendar holds the rest. */
const LISTED = 30;

export function Scores({ mode }: { mode: string }): JSX.Element {
  const { records } = restText().daily;
  return (
    <>
      <FamilyStandings
        read={async (database) => {
          const { current, longest } = await readStreak(database);
          // Someone whose streak has lapsed is still listed.
          return {
            worth: current + Math.sign(longest),
            figure: bootText().home.streak(current),
            details: [`${records.longest} ${longest}`],
          };
        }}
      />
      <Own mode={mode} />
    </>
  );
}

function Own({ mode }: { mode: string }): JSX.Element | null {
  const { calendar, records, games, statuses, moves } = restText().daily;
  const progress = useLoaded(readProgress, [hour.value]);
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
      {DAILY_GAMES.map((game) => {
        const own = wins.filter((win) => win.mode === DAILY_MODES[game]);
        const unaided = own.filter(isRankedWin).map(({ ms }) => ms);
        const best = unaided.length > 0 ? Math.min(...unaided) : undefined;
        return <TimeChart key={game} title={records.times(games[game])} wins={own} best={best} />;
      })}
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
