import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../locales/format.ts';
import { bootText, restText } from '../locales/text.ts';
import { nameOn } from '../play/records.ts';
import { Chart } from '../play/scores/chart.tsx';
import { Entries, NoResults } from '../play/scores/entries.tsx';
import { readLeaderboard } from '../play/scores/read.ts';
import { NameField } from '../play/screen/name-field.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Panel } from '../ui/page.tsx';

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
  const [, showName] = useState({});
  if (!loaded) return null;
  const { top, recent } = loaded;
  if (top.length === 0) return <NoResults mode={mode} />;
  return (
    <>
      {/* Its ending may have been left, or lost to a reload, before a name was typed. */}
      {recent[0]?.name === '' && (
        <Panel title={page.unnamed(formatNumber(recent[0].score))}>
          <NameField result={recent[0]} onSigned={() => showName({})} />
        </Panel>
      )}
      <Chart
        title={chart.scores}
        bars={recent.map(({ score }) => ({ value: score }))}
        format={formatNumber}
        best={top[0].score}
      />
      <Entries
        title={game.leaderboard}
        entries={top.map(({ variant, stage, score, date, id }, index) => ({
          key: id,
          rank: index + 1,
          title: nameOn(top[index]) || page.nameless,
          details: [nameVariant?.(variant) ?? false, game.stage(stage), formatDate(date)],
          figure: formatNumber(score),
        }))}
      />
    </>
  );
}
