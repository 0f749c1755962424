import type { JSX } from 'preact';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { Chart } from '../../play/scores/chart.tsx';
import { Entries, NoResults } from '../../play/scores/entries.tsx';
import { readRecords } from '../../play/scores/read.ts';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { LEVEL_COUNT, progressOf, STARS_PER_LEVEL, starRow } from './progress.ts';

/** The stars and best time on each cleared level, the furthest first. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { records, goals } = restText().journey;
  const loaded = useLoaded(() => readRecords(mode));
  if (!loaded) return null;
  const { bests, recent } = loaded;
  const { cleared, stars } = progressOf(bests);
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
        bars={recent.map((result) => ({ value: result.stars }))}
        format={goals.count}
        best={Math.max(...levels.map(([, best]) => best.stars))}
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
