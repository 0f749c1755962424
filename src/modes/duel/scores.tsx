import type { JSX } from 'preact';
import { formatDate, formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { Chart } from '../../play/scores/chart.tsx';
import { Entries, NoResults } from '../../play/scores/entries.tsx';
import { readEveryResult } from '../../play/scores/read.ts';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { findPlayer, nameAt } from './seats.ts';
import { fromVariant, type Played, ROUNDS_TO_WIN, rivalOf, SIDES, type Side } from './terms.ts';

const LISTED = 30;

/** Everyone's wins, and the latest matches, whoever began them. The chart is of the size played last. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const { records, race } = restText().duel;
  // A match is unranked, so no best time is kept for it: the chart's is found among them all.
  const results = useLoaded(() => readEveryResult(mode));
  if (!results) return null;
  if (results.length === 0) return <NoResults mode={mode} />;
  const matches = results.map((result) => ({ ...result, ...fromVariant(result.variant) }));
  const times = matches.filter(({ size }) => size === matches[0].size).map(({ ms }) => ms);
  const wins = new Map<string, number>();
  for (const match of matches) {
    for (const side of SIDES) {
      const name = nameIn(match, side);
      wins.set(name, (wins.get(name) ?? 0) + Number(side === match.winner));
    }
  }
  return (
    <>
      <Panel title={records.won}>
        <Figures of={[...wins]} />
      </Panel>
      <Chart
        title={records.fastest}
        bars={times.map((value) => ({ value }))}
        format={formatMs}
        best={Math.min(...times)}
      />
      <Entries
        title={records.latest}
        entries={matches.slice(0, LISTED).map((match) => ({
          key: match.id,
          title: race.takesMatch(nameIn(match, match.winner)),
          details: [
            SIDES.some((side) => findPlayer(match.seated[side])) &&
              records.against(nameIn(match, rivalOf(match.winner))),
            match.size.replace('x', '×'),
            records.fastestRound(formatMs(match.ms)),
            formatDate(match.date),
          ],
          figure: `${ROUNDS_TO_WIN}–${match.stage - ROUNDS_TO_WIN}`,
        }))}
      />
    </>
  );
}

/** A player who has been removed counts as a guest. */
function nameIn({ seated }: Played, side: Side): string {
  return nameAt(side, findPlayer(seated[side]) ?? null);
}
