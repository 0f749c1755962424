import type { JSX } from 'preact';
import { formatDate, formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { Chart } from '../../play/scores/chart.tsx';
import { Entries, NoResults } from '../../play/scores/entries.tsx';
import { readRecords } from '../../play/scores/read.ts';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { fromVariant, PLAYERS, type Player, ROUNDS_TO_WIN } from './terms.ts';

const LISTED = 30;

/** The tally between the two seats, and the latest matches. The chart is of the size played last. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { records, players, race } = restText().duel;
  // A match is unranked, so no best time is kept for it: the chart's is found among them all.
  const loaded = useLoaded(() => readRecords(mode, Infinity));
  if (!loaded) return null;
  const { bests, recent: results } = loaded;
  if (results.length === 0) return <NoResults mode={mode} />;
  const matches = results.map((result) => ({ ...result, ...fromVariant(result.variant) }));
  const times = matches.filter(({ size }) => size === matches[0].size).map(({ ms }) => ms);
  const tally = (player: Player): number =>
    bests.reduce((sum, { variant, wins }) => sum + (fromVariant(variant).winner === player ? wins : 0), 0);
  return (
    <>
      <Panel title={records.won}>
        <Figures of={PLAYERS.map((player) => [players[player], tally(player)])} />
      </Panel>
      <Chart
        title={records.fastest}
        bars={times.map((value) => ({ value }))}
        format={formatMs}
        best={Math.min(...times)}
      />
      <Entries
        title={records.latest}
        entries={matches.slice(0, LISTED).map(({ id, winner, size, stage, ms, date }) => ({
          key: id,
          title: race.takesMatch(players[winner]),
          details: [size.replace('x', '×'), records.fastestRound(formatMs(ms)), formatDate(date)],
          figure: `${ROUNDS_TO_WIN}–${stage - ROUNDS_TO_WIN}`,
        }))}
      />
    </>
  );
}
