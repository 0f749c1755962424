import type { JSX } from 'preact';
import { formatDate, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Result } from '../../play/records.ts';
import { TimeChart } from '../../play/scores/chart.tsx';
import { Entries, type Entry, NoResults } from '../../play/scores/entries.tsx';
import { GrowthRecord } from '../../play/scores/growth.tsx';
import { readLastVariant, readRecent, readRecords } from '../../play/scores/read.ts';
import { listStandings } from '../../slide/records.ts';
import { StandingTable } from '../../slide/screen/standing.tsx';
import { formatGrid, parseVariant, type Variant } from '../../slide/variant.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';

/** The records of each size, and then the latest games. The chart is of the size played last. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { records } = restText().slide;
  const loaded = useLoaded(() =>
    Promise.all([listStandings(mode), readRecent(mode), readLastVariant(mode), readRecords('swap', 1)]),
  );
  if (!loaded) return null;
  const [standings, recent, last, swapped] = loaded;
  const growth = <GrowthRecord title={restText().switches.names.swapPieces} {...swapped} />;
  if (recent.length === 0) return swapped.recent.length > 0 ? growth : <NoResults mode={mode} />;
  // Boards from links differ too much to be compared.
  const charted = parseVariant(recent[0].variant)?.scramble === 'given' ? [] : last.recent;
  return (
    <>
      {standings.map((standing) => (
        <Panel key={nameOf(standing.variant)} title={nameOf(standing.variant)}>
          <StandingTable standing={standing} />
        </Panel>
      ))}
      <TimeChart
        title={`${restText().scores.chart.times} · ${nameOf(parseVariant(recent[0].variant))}`}
        wins={charted}
        best={last.best}
      />
      {growth}
      <Entries title={records.recent} entries={recent.map(toEntry)} />
    </>
  );
}

function nameOf(variant: Variant | undefined): string {
  if (!variant) return bootText().modes.slide.name;
  const size = formatGrid(variant);
  return variant.scramble === 'full' ? size : `${size} · ${restText().slide.scrambles[variant.scramble]}`;
}

function toEntry({ id, variant, moves, ms, hints, name, date }: Result): Entry {
  const { records } = restText().slide;
  return {
    key: id,
    title: nameOf(parseVariant(variant)),
    details: [name, records.moveCount(moves), hints > 0 && records.helped, formatDate(date)],
    figure: formatMs(ms),
  };
}
