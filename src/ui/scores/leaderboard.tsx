import type { JSX } from 'preact';
import { toLevel } from '../../game/link/modes/classic.ts';
import { appText, type ModeId } from '../../i18n/app.ts';
import { formatDate, formatNumber } from '../../i18n/format.ts';
import { scoresText } from '../../i18n/scores.ts';
import { recentResults, topResults } from '../../platform/storage/results.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { CHART_LENGTH, Chart } from './chart.tsx';
import { Entries, NoResults } from './entries.tsx';

const PLACES = 50;

export function Leaderboard({ mode }: { mode: ModeId }): JSX.Element | null {
  const { game, levels } = appText();
  const { page, chart } = scoresText();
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
