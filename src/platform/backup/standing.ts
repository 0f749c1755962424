// Where a saved game stands: whether it is in play, and how it compares with another copy of its run.
import type { Reach } from '../../lib/formats.ts';
import type { Transaction } from '../storage/database.ts';
import { type Result, readResult, runOf, type SaveRecord } from '../storage/records.ts';
import { decode, type SaveFormat } from '../storage/slot.ts';

/** Loaded beforehand, since a transaction cannot wait for code. Undefined for a slot of a newer release. */
export type Formats = (slot: string) => (SaveFormat<unknown> & { fixed?: boolean }) | undefined;

export interface Standing {
  record: SaveRecord;
  /** Undefined where this release cannot read the game. */
  reach: Reach | undefined;
  state: 'untouched' | 'in-play' | 'over';
  /** Another copy of its run went at least as far, and ended without a win. */
  lostSince?: boolean;
}

/** `arriving` are the results that a restore has yet to store. */
export async function standingOf(
  transaction: Transaction,
  formats: Formats,
  record: SaveRecord,
  arriving: readonly Result[] = [],
): Promise<Standing> {
  const { slot, runId, summary } = record;
  const format = formats(slot);
  const save = format && decode(record, slot, format)?.save;
  // A fixed board's count of undos is handed from try to try, and so is no measure of this one.
  const reach = save && { ...format.reach(save.game), ...(format.fixed && { undos: 0 }) };
  const results = [
    readResult(await transaction.objectStore('results').get(runId), runId),
    arriving.find(({ id }) => id === runId),
  ].flatMap((result) => result ?? []);
  // A run that was lost on one device may yet be won on the other.
  if (summary.ended || results.some(({ outcome }) => outcome === 'won'))
    return { record, reach, state: 'over' };
  const played = summary.started && (!reach || reach.moves + reach.undos > 0);
  const lostSince = results.some(({ moves }) => moves >= (reach?.moves ?? 0));
  return { record, reach, state: played ? 'in-play' : 'untouched', lostSince };
}

/** Whether `further` is the same run as `other`, and has gone at least as far. Dates say nothing of that. */
export function isAsFar(further: Standing, other: Standing): boolean {
  const [a, b] = [further.reach, other.reach];
  if (further.record.slot !== other.record.slot) return false;
  if (runOf(further.record.runId) !== runOf(other.record.runId)) return false;
  return a && b ? a.moves >= b.moves && a.undos >= b.undos : further.record.savedAt === other.record.savedAt;
}

/** Whether `further` also came by way of `other`, which then holds nothing that a player could miss. */
export function covers(further: Standing, other: Standing): boolean {
  const [a, b] = [further.reach, other.reach];
  return isAsFar(further, other) && (!a || !b || a.board > b.board || a.way.startsWith(b.way));
}
