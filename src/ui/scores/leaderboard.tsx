import type { JSX } from 'preact';
import { toLevel } from '../../game/link/modes/classic.ts';
import { formatDate, formatNumber } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { recentResults, topResults } from '../../platform/storage/results.ts';
import type { ModeId } from '../modes.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { CHART_LENGTH, Chart } from './chart.tsx';
import { Entries, NoResults } from './entries.tsx';

const PLACES = 50;

export function Leaderboard({ mode }: { mode: ModeId }): JSX.Element | null {
  const { game, levels } = bootText();
  const { page, chart } = restText().scores;
  const loaded = useLoaded(() => Promise.all([topResults(mode, PLACES), recentResults(mode, CHART_LENGTH)]));
  if (!loaded) return null;
  const [top, recent] = loaded;
  if (top.length === 0) return <NoResults mode={mode} />;
  return (
    <>
      <Chart
        title={chart.scores}
        values={recent.map(({ score }) => score)}
        format={formatNumber}
        best="highest"
      />
      <Entries
        title={game.leaderboard}
        entries={top.map(({ id, name, variant, stage, score, date }, index) => ({
          key: id,
          rank: index + 1,
          title: name || page.nameless,
          details: [mode === 'classic' && levels[toLevel(variant)], game.stage(stage), formatDate(date)],
          figure: formatNumber(score),
        }))}
      />
    </>
  );
}
