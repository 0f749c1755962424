import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../locales/format.ts';
import { bootText, restText } from '../locales/text.ts';
import { players } from '../platform/players/current.ts';
import { ease } from '../platform/settings.ts';
import { nameOn } from '../play/names.ts';
import type { Result } from '../play/records.ts';
import { Chart } from '../play/scores/chart.tsx';
import { Entries, type Entry, NoResults } from '../play/scores/entries.tsx';
import { type Owned, readBestScore, readLeaderboard, readRecent } from '../play/scores/read.ts';
import { NameField } from '../play/screen/name-field.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Panel } from '../ui/page.tsx';
import { filedBig } from './mode.ts';

const PLACES = 50;

interface Props {
  mode: string;
  /** Where a run can end on one of several variants. */
  nameVariant?: (variant: string) => string;
}

/** The runs on one size of board. The places are everyone's, and the rest the current player's. */
interface Runs {
  big: boolean;
  top: Owned[];
  recent: Result[];
  best: number | undefined;
}

/** The page of Scores for a mode that is played for points. The size that the player plays comes first. */
export function Scores({ mode, nameVariant }: Props): JSX.Element | null {
  const sizes = ease.bigTiles.value ? [true, false] : [false, true];
  const loaded = useLoaded(() => Promise.all(sizes.map((big) => readRuns(mode, big))));
  if (!loaded) return null;
  const played = loaded.filter(({ top, recent }) => top.length + recent.length > 0);
  if (played.length === 0) return <NoResults mode={mode} />;
  return (
    <>
      {played.map((runs) => (
        <Board key={runs.big} {...runs} nameVariant={nameVariant} />
      ))}
    </>
  );
}

async function readRuns(mode: string, big: boolean): Promise<Runs> {
  const filed = big ? filedBig(mode) : mode;
  const [top, recent, best] = await Promise.all([
    readLeaderboard(filed, PLACES),
    readRecent(filed),
    readBestScore(filed),
  ]);
  return { big, top, recent, best };
}

function Board({ big, top, recent, best, nameVariant }: Runs & Pick<Props, 'nameVariant'>): JSX.Element {
  const { game } = bootText();
  const { page, chart } = restText().scores;
  const [asks] = useState(recent.length > 0 && nameOn(recent[0]) === '');
  const [, showName] = useState({});
  const titled = (title: string): string =>
    big ? `${title} · ${restText().switches.names.bigTiles}` : title;
  const entryOf = (result: Result, name: string): Entry => ({
    key: result.id,
    title: name || page.nameless,
    details: [nameVariant?.(result.variant) ?? false, game.stage(result.stage), formatDate(result.date)],
    figure: formatNumber(result.score),
  });
  const ranked = recent.filter((result) => result.ranked);
  const unranked = recent.filter((result) => !result.ranked);
  return (
    <>
      {/* Its ending may have been left, or lost to a reload, before a name was typed. */}
      {asks && (
        <Panel title={page.unnamed(formatNumber(recent[0].score))}>
          <NameField result={recent[0]} onSigned={() => showName({})} />
        </Panel>
      )}
      {unranked.length > 0 && (
        <Entries
          title={titled(page.unranked)}
          entries={unranked.map((result) => entryOf(result, nameOn(result)))}
        />
      )}
      {best !== undefined && (
        <Chart
          title={titled(chart.scores)}
          bars={ranked.map(({ score }) => ({ value: score }))}
          format={formatNumber}
          best={best}
        />
      )}
      {top.length > 0 && (
        <Entries
          title={titled(game.leaderboard)}
          entries={top.map(({ result, player }, index) => ({
            ...entryOf(result, nameOn(result, player)),
            key: `${player.database} ${result.id}`,
            rank: index + 1,
            player: players.value.length > 1 ? player : undefined,
          }))}
        />
      )}
    </>
  );
}
