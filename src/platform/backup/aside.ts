// Games in play that lost their slot to another, and wait to be brought back.

import * as v from 'valibot';
import { collectAll } from '../storage/damaged.ts';
import { type Transaction, transact, type Writing } from '../storage/database.ts';
import { readSave, recency, type SaveRecord } from '../storage/records.ts';
import { BackupError } from './error.ts';
import { saveSetAside, setAsideSchema } from './format.ts';
import { carryHelp, install, occupantOf } from './occupant.ts';
import { onSettledData } from './settled.ts';
import { covers, type Formats, type Standing, standingOf } from './standing.ts';

const KEPT_PER_SLOT = 10;

export interface AsideGame extends Partial<Pick<Standing, 'reach'>> {
  id: string;
  /** When it was set aside. */
  at: number;
  record: SaveRecord;
}

/** The latest first. Throws a BackupError, as the others here do. */
export function listAside(formats: Formats): Promise<AsideGame[]> {
  return change((transaction) => pruneAside(transaction, formats));
}

/** The game in play in its slot, if there is one, is set aside in turn. */
export function bringBack(id: string, formats: Formats): Promise<void> {
  return change(async (transaction) => {
    const { record } = (await readAside(transaction)).find((game) => game.id === id) ?? {};
    if (!record) return;
    const current = await occupantOf(transaction, formats, record.slot);
    const { reach } = await standingOf(transaction, formats, record);
    if (current === 'newer' || !reach) throw new BackupError('newer');
    await transaction.objectStore('damaged').delete(id);
    if (current?.state === 'in-play') await putAside(transaction, current.record);
    await install(
      transaction,
      { ...carryHelp(formats, record, current?.record), savedAt: Date.now() },
      current,
    );
  });
}

export function discardAside(id: string): Promise<void> {
  return change((transaction) => transaction.objectStore('damaged').delete(id));
}

export async function putAside(transaction: Writing, record: SaveRecord): Promise<void> {
  const [id, entry] = saveSetAside(record, 'displaced');
  await transaction.objectStore('damaged').put({ ...entry, at: Date.now() }, id);
}

/** Drops those whose run is over or kept further along, and the oldest past a slot's limit. Gives the rest. */
export async function pruneAside(transaction: Writing, formats: Formats): Promise<AsideGame[]> {
  const kept: (AsideGame & Standing)[] = [];
  const all = await standingsAside(transaction, formats);
  for (const game of all) {
    const { slot } = game.record;
    const occupant = await occupantOf(transaction, formats, slot);
    const siblings = kept.filter(({ record }) => record.slot === slot);
    const further = all.filter((other) => other.state === 'in-play' && !covers(game, other));
    const rivals = [...siblings, ...further, ...(typeof occupant === 'object' ? [occupant] : [])];
    const needless = game.state !== 'in-play' || rivals.some((rival) => covers(rival, game));
    if (needless || siblings.length >= KEPT_PER_SLOT)
      await transaction.objectStore('damaged').delete(game.id);
    else kept.push(game);
  }
  return kept;
}

export async function standingsAside(
  transaction: Transaction,
  formats: Formats,
): Promise<(AsideGame & Standing)[]> {
  const games = await readAside(transaction);
  return Promise.all(
    games.map(async (game) => ({ ...game, ...(await standingOf(transaction, formats, game.record)) })),
  );
}

async function readAside(transaction: Transaction): Promise<AsideGame[]> {
  const games = await collectAll(transaction.objectStore('damaged'), (entry, id) =>
    asideGame(String(id), entry),
  );
  return games.sort((a, b) => recency(b.at) - recency(a.at));
}

/** Undefined for any other record that was set aside. */
export function asideGame(id: string, entry: unknown): AsideGame | undefined {
  if (!v.is(setAsideSchema, entry) || entry.reason !== 'displaced') return undefined;
  const record = readSave(entry.value, String(entry.key));
  return record && { id, at: entry.at, record };
}

function change<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  return onSettledData(() => transact(['saves', 'results', 'damaged'], 'readwrite', work));
}
