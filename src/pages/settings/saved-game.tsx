import type { JSX } from 'preact';
import { formatDate } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { describeGame } from '../../modes/index.ts';
import type { AsideGame } from '../../platform/backup/index.ts';

type Saved = AsideGame['record'];

export function nameOfGame(record: Saved): string {
  return describeGame(record)[0] ?? restText().data.aside.unknownGame;
}

/** Enough to tell one saved game of a mode from another, even two of one afternoon. */
export function GameDetails({
  game: { record, reach },
}: {
  game: Pick<AsideGame, 'record' | 'reach'>;
}): JSX.Element {
  const moves = reach ? [restText().daily.moves(reach.moves)] : [];
  const when = formatDate(record.savedAt, { timeStyle: 'short' });
  return <span>{[...describeGame(record).slice(1), ...moves, when].join(' · ')}</span>;
}
