import { computed, signal } from '@preact/signals';
import { loadSettings } from '../settings.ts';
import { attempt } from '../storage/database.ts';
import { forgetErasures } from '../storage/erasure.ts';
import { openNewTabsHere, ownDatabase, setOwnDatabase } from '../storage/own.ts';
import { allPlayers, FIRST_PLAYER, type Player } from '../storage/player-records.ts';

export type { Player };

export const MAX_PLAYERS = 8;

const own = signal(ownDatabase());

/** Everyone on the device. Where the list cannot be read, the tab's last player plays on without a name. */
export const players = signal<readonly Player[]>([{ ...FIRST_PLAYER, database: ownDatabase() }]);

export const currentPlayer = computed(
  () => players.value.find(({ database }) => database === own.value) ?? players.value[0],
);

export async function readPlayers(): Promise<void> {
  players.value = (await attempt('settings', ['players'], 'readonly', allPlayers)) ?? players.peek();
}

/** Reads who there is, and takes up this tab's player with their settings, or the first where that one has gone. */
export async function loadPlayers(wanted = ownDatabase()): Promise<void> {
  await readPlayers();
  const { database } = players.peek().find((player) => player.database === wanted) ?? players.peek()[0];
  const changed = database !== ownDatabase();
  setOwnDatabase(database);
  if (changed) forgetErasures();
  await loadSettings();
  own.value = database;
}

export async function switchTo({ database }: Player): Promise<void> {
  await loadPlayers(database);
  openNewTabsHere();
}

/** Sends for the sweep only where something removed has had its week. */
export async function sweepIfDue(): Promise<void> {
  const due = await attempt('settings', ['removed'], 'readonly', (transaction) =>
    transaction.objectStore('removed').count(IDBKeyRange.upperBound([Date.now(), []])),
  );
  if (due) await (await import('./sweep.ts')).sweep();
}
