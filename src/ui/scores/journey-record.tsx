import type { JSX } from 'preact';
import { LEVEL_COUNT, readProgress, STARS_PER_LEVEL } from '../../game/journey/progress.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { starRow } from '../journey/star-row.ts';
import type { ModeId } from '../modes.ts';
import { Figures } from '../parts/figures.tsx';
import { Panel } from '../parts/page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { CHART_LENGTH, Chart } from './chart.tsx';
import { Entries, NoResults } from './entries.tsx';

/** The stars and best time on each cleared level, the furthest first. */
export function JourneyRecord({ mode }: { mode: ModeId }): JSX.Element | null {
  const { records, goals } = restText().journey;
  const loaded = useLoaded(() => Promise.all([readProgress(), recentResults(mode, CHART_LENGTH)]));
  if (!loaded) return null;
  const [{ cleared, stars }, recent] = loaded;
  if (cleared.size === 0) return <NoResults mode={mode} />;
  const levels = [...cleared].sort(([a], [b]) => b - a);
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
        values={recent.map((result) => result.stars)}
        format={goals.count}
        best="highest"
      />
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
