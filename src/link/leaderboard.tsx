import type { JSX } from 'preact';
import { formatDate, formatNumber } from '../locales/format.ts';
import { bootText, restText } from '../locales/text.ts';
import { Chart } from '../play/scores/chart.tsx';
import { Entries, NoResults } from '../play/scores/entries.tsx';
import { readLeaderboard } from '../play/scores/read.ts';
import { useLoaded } from '../ui/hooks.ts';

const PLACES = 50;

interface Props {
  mode: string;
  /** Where a run can end on one of several variants. */
  nameVariant?: (variant: string) => string;
}

/** The page of Scores for a mode that is played for points. */
export function Scores({ mode, nameVariant }: Props): JSX.Element | null {
  const { game } = bootText();
  const { page, chart } = restText().scores;
  const loaded = useLoaded(() => readLeaderboard(mode, PLACES));
  if (!loaded) return null;
  const { top, recent } = loaded;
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
          details: [nameVariant?.(variant) ?? false, game.stage(stage), formatDate(date)],
          figure: formatNumber(score),
        }))}
      />
    </>
  );
}
