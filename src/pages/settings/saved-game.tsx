import type { JSX } from 'preact';
import { formatDate } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { describeGame } from '../../modes/index.ts';
import type { AsideGame } from '../../platform/backup/index.ts';

type Saved = AsideGame['record'];

export function nameOfGame(record: Saved): string {
  return describeGame(record)[0] ?? restText().data.aside.unknownGame;
}

/** Enough to tell one saved game of a mode from another. */
export function GameDetails({ record }: { record: Saved }): JSX.Element {
  return <span>{[...describeGame(record).slice(1), formatDate(record.savedAt)].join(' · ')}</span>;
}
