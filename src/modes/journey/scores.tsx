import type { JSX } from 'preact';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { Chart } from '../../play/scores/chart.tsx';
import { Entries, NoResults } from '../../play/scores/entries.tsx';
import { FamilyStandings } from '../../play/scores/family.tsx';
import { readRecords } from '../../play/scores/read.ts';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import {
  LEVEL_COUNT,
  progressOf,
  readProgress,
  STARS_PER_LEVEL,
  starRow,
  toLevelNumber,
} from './progress.ts';
import { STOPS } from './stops/list.ts';

export function Scores({ mode }: { mode: string }): JSX.Element {
  return (
    <>
      <FamilyStandings
        read={async (database) => {
          const { stars, current } = await readProgress(database);
          return { worth: stars, figure: `★ ${stars}`, details: [bootText().game.levelNumber(current)] };
        }}
      />
      <Own mode={mode} />
    </>
  );
}

/** The stars and best time on each cleared level, the furthest first. */
function Own({ mode }: { mode: string }): JSX.Element | null {
  const { records, chapters } = restText().journey;
  const loaded = useLoaded(() => readRecords(mode));
  if (!loaded) return null;
  const { bests, recent } = loaded;
  const { cleared, stops, stars } = progressOf(bests);
  if (cleared.size === 0) return <NoResults mode={mode} />;
  const levels = [...cleared].sort(([a], [b]) => b - a);
  const visited = STOPS.flatMap((stop) => {
    const best = stops.get(stop.id);
    return best ? [{ ...stop, best }] : [];
  });
  return (
    <>
      <Panel>
        <Figures
          of={[
            [records.cleared, `${cleared.size}/${LEVEL_COUNT}`],
            [records.stars, stars],
            [records.perfect, levels.filter(([, best]) => best.stars >= STARS_PER_LEVEL).length],
          ]}
        />
      </Panel>
      <Chart
        title={records.recent}
        bars={recent
          .filter(({ variant }) => toLevelNumber(variant))
          .map((result) => ({ value: result.stars }))}
        format={bootText().stars}
        best={Math.max(...levels.map(([, best]) => best.stars))}
      />
      {visited.length > 0 && (
        <Entries
          title={records.stops}
          entries={visited.map(({ id, kind, place, best }) => ({
            key: id,
            title: bootText().stopKinds[kind],
            details: [
              chapters[place].name,
              best.ms !== undefined && formatMs(best.ms),
              restText().scores.page.wins(best.wins),
            ],
            figure: starRow(best.stars),
          }))}
        />
      )}
      <Entries
        title={records.levels}
        entries={levels.map(([number, best]) => ({
          key: best.variant,
          title: bootText().game.levelNumber(number),
          details: [best.ms !== undefined && formatMs(best.ms), restText().scores.page.wins(best.wins)],
          figure: starRow(best.stars),
        }))}
      />
    </>
  );
}
