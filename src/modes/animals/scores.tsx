import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { TimeChart } from '../../play/scores/chart.tsx';
import { Entries, helpUsed, NoResults } from '../../play/scores/entries.tsx';
import { readLastVariant, readRecent } from '../../play/scores/read.ts';
import { useLoaded } from '../../ui/hooks.ts';

const PAGE = 50;

/** Every cleared board, newest first, with its time and the help used. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { game } = bootText();
  const { page, chart } = restText().scores;
  const [length, setLength] = useState(PAGE);
  const results = useLoaded(() => readRecent(mode, length + 1), [length]);
  // Times on boards of different sizes cannot be compared.
  const last = useLoaded(() => readLastVariant(mode));
  if (!results || !last) return null;
  if (results.length === 0) return <NoResults mode={mode} />;
  return (
    <>
      <TimeChart title={chart.times} wins={last.recent} best={last.best} />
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
