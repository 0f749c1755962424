import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { currentPlayer, type Player } from '../../platform/players/current.ts';
import { Icon } from '../../ui/icon.tsx';
import { Panel } from '../../ui/page.tsx';
import { Avatar } from '../../ui/player.tsx';
import type { Result } from '../records.ts';
import './scores.css';

export interface Entry {
  key: string;
  rank?: number;
  title: string;
  /** Whose it is, where there are several players. */
  player?: Player;
  /** Those that do not apply may be left as `false`. */
  details: readonly (string | false)[];
  figure: string;
}

/** Results, two lines each, which fits any width where a table of six columns would not. */
export function Entries({ title, entries }: { title: string; entries: readonly Entry[] }): JSX.Element {
  return (
    <Panel title={title}>
      <ol class="entries">
        {entries.map(({ key, rank, title: name, player, details, figure }) => (
          <li key={key} class={player?.database === currentPlayer.value.database ? 'own' : undefined}>
            {rank && <span class="entry-rank">{rank}</span>}
            {player && <Avatar face={player.face} />} <bdi>{name}</bdi> <b>{figure}</b>{' '}
            <span class="soft">{details.filter(Boolean).join(' · ')}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function NoResults({ mode }: { mode: string }): JSX.Element {
  const { page } = restText().scores;
  return (
    <div class="panel no-results">
      <Icon name="trophy" />
      <p>{page.empty}</p>
      <a class="button main" href={`#/${mode}`}>
        {page.play}
      </a>
    </div>
  );
}

export function helpUsed(result: Result): string[] {
  const { help } = restText().scores;
  const used = (['hints', 'shuffles', 'undos'] as const).filter((kind) => result[kind] > 0);
  return used.length > 0 ? used.map((kind) => help[kind](result[kind])) : [help.none];
}
