import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { Chart } from '../../play/scores/chart.tsx';
import { Entries, helpUsed, NoResults } from '../../play/scores/entries.tsx';
import { readRecent } from '../../play/scores/read.ts';
import { useLoaded } from '../../ui/hooks.ts';

const PAGE = 50;

/** Every cleared board, newest first, with its time and the help used. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { game } = bootText();
  const { page, chart } = restText().scores;
  const [length, setLength] = useState(PAGE);
  const results = useLoaded(() => readRecent(mode, length + 1), [length]);
  if (!results) return null;
  if (results.length === 0) return <NoResults mode={mode} />;
  // Times on boards of different sizes cannot be compared.
  const alike = results.filter(({ variant }) => variant === results[0].variant);
  return (
    <>
      <Chart title={chart.times} values={alike.map(({ ms }) => ms)} format={formatMs} best="lowest" />
      <Entries
        title={game.stageRecord}
        entries={results.slice(0, length).map((result) => ({
          key: result.id,
          title: game.stage(result.stage),
          details: [result.variant.replace('x', '×'), ...helpUsed(result), formatDate(result.date)],
          figure: formatMs(result.ms),
        }))}
      />
      {results.length > length && (
        <button type="button" class="button quiet" onClick={() => setLength(length + PAGE)}>
          {page.older}
        </button>
      )}
    </>
  );
}
