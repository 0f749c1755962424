import type { JSX } from 'preact';
import { formatMs, formatSeconds } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import type { Best } from '../../play/records.ts';
import { TimeChart } from '../../play/scores/chart.tsx';
import { Entries, type Entry, NoResults } from '../../play/scores/entries.tsx';
import { readLastVariant } from '../../play/scores/read.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { parseSetup } from './setup.ts';

/** The best time on each set-up of Free play, the most played first. The chart is of the set-up played last. */
export function Scores({ mode }: { mode: string }): JSX.Element | null {
  const loaded = useLoaded(() => readLastVariant(mode));
  if (!loaded) return null;
  const { bests, recent, best } = loaded;
  if (bests.length === 0) return <NoResults mode={mode} />;
  return (
    <>
      <TimeChart title={restText().scores.chart.times} wins={recent} best={best} />
      <Entries
        title={restText().free.setup.bestTimes}
        entries={[...bests].sort((a, b) => b.wins - a.wins).map(toEntry)}
      />
    </>
  );
}

function toEntry({ variant, wins, ms }: Best): Entry {
  const { setup: text, shapes, stones: amounts } = restText().free;
  const { columns, rows, faces, drift, shape, stones, seconds } = parseSetup(variant);
  return {
    key: variant,
    title: `${columns}×${rows} · ${text.faceCount(faces)}`,
    details: [
      shape !== 'full' && shapes[shape],
      drift !== 'none' && restText().drifts[drift],
      stones !== 'none' && `${text.stones} (${amounts[stones]})`,
      seconds > 0 && `${text.countdown} ${formatSeconds(seconds)}`,
      restText().scores.page.wins(wins),
    ],
    figure: ms === undefined ? '–' : formatMs(ms),
  };
}
