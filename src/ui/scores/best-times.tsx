import type { JSX } from 'preact';
import { parseSetup } from '../../game/link/modes/free-setup.ts';
import type { ModeId } from '../../i18n/app.ts';
import { formatMs, formatSeconds } from '../../i18n/format.ts';
import { freeText } from '../../i18n/free.ts';
import { linkText } from '../../i18n/link.ts';
import { scoresText } from '../../i18n/scores.ts';
import { type Best, listBests, recentResults } from '../../platform/storage/results.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { CHART_LENGTH, Chart } from './chart.tsx';
import { Entries, type Entry, NoResults } from './entries.tsx';

/** The best time on each set-up of Free play, the most played first. The chart is of the set-up played last. */
export function BestTimes({ mode }: { mode: ModeId }): JSX.Element | null {
  const loaded = useLoaded(async () => {
    const [latest] = await recentResults(mode, 1);
    return Promise.all([listBests(mode), recentResults(mode, CHART_LENGTH, latest?.variant)]);
  });
  if (!loaded) return null;
  const [bests, recent] = loaded;
  if (bests.length === 0) return <NoResults mode={mode} />;
  return (
    <>
      <Chart
        title={scoresText().chart.times}
        values={recent.map(({ ms }) => ms)}
        format={formatMs}
        best="lowest"
      />
      <Entries
        title={freeText().setup.bestTimes}
        entries={[...bests].sort((a, b) => b.wins - a.wins).map(toEntry)}
      />
    </>
  );
}

function toEntry({ variant, wins, ms }: Best): Entry {
  const { setup: text, shapes, stones: amounts } = freeText();
  const { columns, rows, faces, drift, shape, stones, seconds } = parseSetup(variant);
  return {
    key: variant,
    title: `${columns}×${rows} · ${text.faceCount(faces)}`,
    details: [
      shape !== 'full' && shapes[shape],
      drift !== 'none' && linkText().drifts[drift],
      stones !== 'none' && `${text.stones} (${amounts[stones]})`,
      seconds > 0 && `${text.countdown} ${formatSeconds(seconds)}`,
      scoresText().page.wins(wins),
    ],
    figure: ms === undefined ? '–' : formatMs(ms),
  };
}
