import type { JSX } from 'preact';
import { listStandings } from '../../game/slide/records.ts';
import { formatGrid, parseVariant, type Variant } from '../../game/slide/variant.ts';
import { formatDate, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { type Result, recentResults } from '../../platform/storage/results.ts';
import type { ModeId } from '../modes.ts';
import { Panel } from '../parts/page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { StandingTable } from '../slide/standing.tsx';
import { CHART_LENGTH, Chart } from './chart.tsx';
import { Entries, type Entry, NoResults } from './entries.tsx';

/** The records of each size, and then the latest games. The chart is of the size played last. */
export function SlideRecords({ mode }: { mode: ModeId }): JSX.Element | null {
  const { records } = restText().slide;
  const loaded = useLoaded(() => Promise.all([listStandings(mode), recentResults(mode, CHART_LENGTH)]));
  if (!loaded) return null;
  const [standings, recent] = loaded;
  if (recent.length === 0) return <NoResults mode={mode} />;
  const charted = recent.filter(({ ranked, variant }) => ranked && variant === recent[0].variant);
  return (
    <>
      {standings.map((standing) => (
        <Panel key={nameOf(standing.variant)} title={nameOf(standing.variant)}>
          <StandingTable standing={standing} />
        </Panel>
      ))}
      <Chart
        title={`${restText().scores.chart.times} · ${nameOf(parseVariant(recent[0].variant))}`}
        values={charted.map(({ ms }) => ms)}
        format={formatMs}
        best="lowest"
      />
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
