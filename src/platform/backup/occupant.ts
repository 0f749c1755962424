// What a slot holds, and how another game takes its place.
import * as v from 'valibot';
import { newId } from '../../lib/random.ts';
import { setAside } from '../storage/damaged.ts';
import type { Transaction, Writing } from '../storage/database.ts';
import { isNewer, type Result, readSave, type SaveRecord, saveRecord } from '../storage/records.ts';
import { type Formats, type Standing, standingOf } from './standing.ts';

/** What a slot holds: undefined for nothing that can be played, and 'newer' for what must be left alone. */
export async function occupantOf(
  transaction: Transaction,
  formats: Formats,
  slot: string,
  arriving?: readonly Result[],
): Promise<Standing | 'newer' | undefined> {
  const stored = await transaction.objectStore('saves').get(slot);
  const record = readSave(stored, slot);
  if (!record) return isNewer(stored) ? 'newer' : undefined;
  if (record.version > (formats(slot)?.version ?? 0)) return 'newer';
  const standing = await standingOf(transaction, formats, record, arriving);
  return standing.reach && standing;
}

/** Puts a game in its slot, in place of `occupant`. Whatever else lay there was damaged, and is kept as such. */
export async function install(
  transaction: Writing,
  record: SaveRecord,
  occupant: Standing | undefined,
): Promise<void> {
  const saves = transaction.objectStore('saves');
  if (!occupant && (await saves.count(record.slot))) await setAside(transaction, 'saves', record.slot);
  // A new writer, so that a tab with this slot open sees that it has been overtaken.
  await saves.put(saveRecord({ ...record, writer: newId() }), record.slot);
}

const helpedSchema = v.looseObject({ help: v.record(v.string(), v.number()) });

/** On a fixed board help stays counted, whichever try takes the slot. Gives `record` itself where nothing is added. */
export function carryHelp(formats: Formats, record: SaveRecord, other: SaveRecord | undefined): SaveRecord {
  const { slot, summary, game } = record;
  // A solved board's help is in its result already.
  const counts = formats(slot)?.fixed && summary.left > 0;
  const otherGame = other?.game;
  if (!counts || !v.is(helpedSchema, game) || !v.is(helpedSchema, otherGame)) return record;
  const more = Object.entries(otherGame.help).filter(([kind, count]) => count > game.help[kind]);
  if (more.length === 0) return record;
  return { ...record, game: { ...game, help: { ...game.help, ...Object.fromEntries(more) } } };
}
