import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { players } from '../../platform/players/current.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { nameOf } from '../../ui/player.tsx';
import { Entries, type Entry } from './entries.tsx';

/** How one player stands in a mode. The highest `worth` comes first, and 0 is left out. */
type Showing = Pick<Entry, 'figure' | 'details'> & { worth: number };

/** Everyone on the device side by side, in a mode that has no leaderboard of runs. Nothing for someone who plays alone. */
export function FamilyStandings({
  read,
}: {
  read: (database: string) => Promise<Showing>;
}): JSX.Element | null {
  const family = players.peek().length > 1 ? players.peek() : [];
  const loaded = useLoaded(() =>
    Promise.all(family.map(async (player) => ({ ...(await read(player.database)), player }))),
  );
  const listed = (loaded ?? []).filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
  if (listed.length === 0) return null;
  return (
    <Entries
      title={restText().scores.page.family}
      entries={listed.map((showing) => ({
        ...showing,
        key: showing.player.database,
        rank: listed.findIndex(({ worth }) => worth === showing.worth) + 1,
        title: nameOf(showing.player),
      }))}
    />
  );
}
