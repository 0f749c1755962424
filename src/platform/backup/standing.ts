// Where a saved game stands: whether it is in play, and how it compares with another copy of its run.
import type { Reach } from '../../lib/formats.ts';
import type { Transaction } from '../storage/database.ts';
import { type Result, readResult, runOf, type SaveRecord } from '../storage/records.ts';
import { decode, type SaveFormat } from '../storage/slot.ts';

/** Loaded beforehand, since a transaction cannot wait for code. Undefined for a slot of a newer release. */
export type Formats = (slot: string) => SaveFormat<unknown> | undefined;

export interface Standing {
  record: SaveRecord;
  /** Undefined where this release cannot read the game. */
  reach: Reach | undefined;
  state: 'untouched' | 'in-play' | 'over';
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
  const reach = save && format.reach(save.game);
  const results = [
    readResult(await transaction.objectStore('results').get(runId), runId),
    arriving.find(({ id }) => id === runId),
  ];
  // A run that was given up on one device may have been played further on the other.
  const endsIt = (result: Result | undefined): boolean =>
    result !== undefined && (result.outcome === 'won' || result.moves >= (reach?.moves ?? 0));
  if (summary.ended || results.some(endsIt)) return { record, reach, state: 'over' };
  const played = summary.started && (!reach || reach.moves + reach.undos > 0);
  return { record, reach, state: played ? 'in-play' : 'untouched' };
}

/** Whether `further` is the same run as `other`, and has gone at least as far. Dates say nothing of that. */
export function covers(further: Standing, other: Standing): boolean {
  const [a, b] = [further.reach, other.reach];
  if (further.record.slot !== other.record.slot) return false;
  if (runOf(further.record.runId) !== runOf(other.record.runId)) return false;
  return a && b ? a.moves >= b.moves && a.undos >= b.undos : further.record.savedAt === other.record.savedAt;
}
