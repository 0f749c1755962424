import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { TimeChart } from '../../play/scores/chart.tsx';
import { Entries, helpUsed, NoResults } from '../../play/scores/entries.tsx';
import { FamilyStandings } from '../../play/scores/family.tsx';
import { GrowthRecord } from '../../play/scores/growth.tsx';
import { readLastVariant, readRecent, readRecords } from '../../play/scores/read.ts';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { GROWING } from './growing-mode.ts';
import { isVariety, readCleared } from './mode.ts';

const PAGE = 50;

/** Every cleared board, newest first, with its time and the help used. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { game } = bootText();
  const { page, chart } = restText().scores;
  const text = restText().animals;
  const [length, setLength] = useState(PAGE);
  const results = useLoaded(() => readRecent(mode, length + 1), [length]);
  // Times on boards of different sizes or shapes cannot be compared.
  const last = useLoaded(() => readLastVariant(mode));
  const cleared = useLoaded(readCleared);
  const grown = useLoaded(() => readRecords(GROWING, 1));
  if (!results || !last || !cleared || !grown) return null;
  const head = (
    <>
      <FamilyStandings
        read={async (database) => {
          const { rectangles, variety } = await readCleared(database);
          return {
            worth: rectangles + variety,
            figure: String(rectangles + variety),
            details: [text.cleared],
          };
        }}
      />
      <GrowthRecord title={restText().switches.names.growingBoards} {...grown} />
    </>
  );
  if (results.length === 0)
    return (
      <>
        {head}
        {grown.recent.length === 0 && <NoResults mode={mode} />}
      </>
    );
  return (
    <>
      {head}
      <Panel title={text.cleared}>
        <Figures
          of={[
            [text.rectangles, cleared.rectangles],
            [text.variety, cleared.variety],
          ]}
        />
      </Panel>
      {!isVariety(results[0]) && <TimeChart title={chart.times} wins={last.recent} best={last.best} />}
      <Entries
        title={text.record}
        entries={results.slice(0, length).map((result) => ({
          key: result.id,
          title: game.stage(result.stage),
          details: [
            isVariety(result) ? text.variety : result.variant.replace('x', '×'),
            ...helpUsed(result),
            formatDate(result.date),
          ],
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
