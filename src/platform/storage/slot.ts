import type { Reach } from '../../lib/formats.ts';
import { newId } from '../../lib/random.ts';
import { readChecked, setAside } from './damaged.ts';
import { inTurn, type Writing } from './database.ts';
import { commit, holdResult } from './ledger.ts';
import { follows, leaveNote, settle, stampOf } from './notes.ts';
import { ownDatabase } from './own.ts';
import {
  FORMAT,
  isNewer,
  type Result,
  readSave,
  type SaveRecord,
  type Summary,
  saveRecord,
} from './records.ts';
import { reportTrouble } from './trouble.ts';
import { unsavedIn } from './unsaved.ts';

export interface SaveFormat<T> {
  version: number;
  /** Throws when the data is damaged. `version` is the one it was saved in, never above the format's own. */
  parse(data: unknown, version: number): T;
  reach(game: T): Reach;
}

/** `game` must be plain JSON data, and must not change once it has been handed over. */
export interface Save<T> {
  runId: string;
  summary: Summary;
  game: T;
}

/** A stored save. It has a record but no `save` when its game comes from a newer release. */
interface Decoded<T> {
  record?: SaveRecord;
  save?: Save<T>;
}

/** Gives undefined for a damaged record. */
export function decode<T>(stored: unknown, name: string, format: SaveFormat<T>): Decoded<T> | undefined {
  const record = readSave(stored, name);
  if (!record) return isNewer(stored) ? {} : undefined;
  if (record.version > format.version) return { record };
  try {
    const game = format.parse(record.game, record.version);
    return { record, save: { runId: record.runId, summary: record.summary, game } };
  } catch {
    return undefined;
  }
}

/** Gives `{}` for an empty slot, and undefined for one that this release cannot read or write. */
export function loadSave<T>(name: string, format: SaveFormat<T>): Promise<Decoded<T> | undefined> {
  const reader = (stored: unknown): Decoded<T> | undefined => decode(stored, name, format);
  return readChecked('game', 'saves', reader, async (transaction, check) => {
    const found = check(await transaction.objectStore('saves').get(name), name);
    if (!found || found.save) return found ?? {};
    reportTrouble('newer', 'game');
    return undefined;
  });
}

/** One mode's saved game, as one tab sees it. */
export class Slot<T> {
  /** The save as it was when the slot was opened. */
  readonly saved: Save<T> | undefined;
  /** Called with another tab's later progress. Until it has been, this slot's saves are dropped. */
  onNewer: ((save: Save<T>) => void) | undefined;

  /** A last write may land after the tab has gone on to another player. */
  private readonly database = ownDatabase();
  private readonly name: string;
  private readonly format: SaveFormat<T>;
  private readonly writer: string;
  private revision: number;
  /** The stamp of the stored save that this tab's game continues. */
  private base: string;
  private waiting: SaveRecord | undefined;
  private nextFlush: Promise<void> | undefined;

  constructor(
    name: string,
    format: SaveFormat<T>,
    saved: Save<T> | undefined,
    base: string,
    unsaved?: SaveRecord,
  ) {
    this.name = name;
    this.format = format;
    this.saved = saved;
    this.base = base;
    this.writer = unsaved?.writer ?? newId();
    this.revision = unsaved?.revision ?? 0;
  }

  /** Never rejects. Of the saves that are waiting only the last is written, together with every result. */
  write(save: Save<T>, result?: Result): Promise<void> {
    if (result) holdResult(this.database, result);
    this.waiting = this.toRecord(save);
    this.nextFlush ??= inTurn(() => this.flush());
    return this.nextFlush;
  }

  /** For `pagehide`, when a transaction may never finish. */
  flushOnHide(save: Save<T>): void {
    leaveNote(this.database, { base: this.base, record: this.toRecord(save) });
  }

  /** Looks for progress made in another tab. */
  refresh(): Promise<void> {
    return inTurn(async () => {
      await settle(this.database);
      this.catchUp(await loadSave(this.name, this.format));
    });
  }

  /** Writes in flight still finish. */
  close(): void {
    this.onNewer = undefined;
  }

  private toRecord({ runId, summary, game }: Save<T>): SaveRecord {
    const { name: slot, writer, format } = this;
    const revision = ++this.revision;
    return {
      format: FORMAT,
      slot,
      version: format.version,
      writer,
      revision,
      savedAt: Date.now(),
      runId,
      summary,
      game,
    };
  }

  private async flush(): Promise<void> {
    const { name, base, waiting: record } = this;
    this.waiting = this.nextFlush = undefined;
    if (!record) return;
    const note = { base, record };
    const put = async (transaction: Writing): Promise<Decoded<T> | undefined> => {
      const saves = transaction.objectStore('saves');
      const stored = await saves.get(name);
      const known = readSave(stored, name);
      // The usual case, in which the stored game need not be parsed.
      const expected = known ? follows(note, known) : stored === undefined;
      if (!expected) {
        const rival = decode(stored, name, this.format);
        if (rival) return rival;
        await setAside(transaction, 'saves', name);
      }
      await saves.put(saveRecord(record), name);
      return undefined;
    };
    // A run that goes on in another tab has not ended, whatever this tab's clock or player says.
    const goesOn = ({ id }: Result, rival: Decoded<T> | undefined): boolean =>
      rival?.save?.runId === id && !rival.save.summary.ended && this.isNews(rival.record);
    const done = await commit(this.database, 'game', put, goesOn);
    const rival = done?.value;
    if (rival?.save) return this.catchUp(rival);
    if (rival) reportTrouble('newer', 'game');
    if (rival || !done) {
      unsavedIn(this.database).games.set(name, note);
    } else {
      unsavedIn(this.database).games.delete(name);
      this.base = stampOf(record);
    }
  }

  private isNews(record: SaveRecord | undefined): boolean {
    return Boolean(this.onNewer && record && record.writer !== this.writer && stampOf(record) !== this.base);
  }

  private catchUp({ record, save }: Decoded<T> = {}): void {
    if (!save || !this.isNews(record)) return;
    this.base = stampOf(record);
    // Whatever waits was played on the game that has just been overtaken.
    this.waiting = undefined;
    unsavedIn(this.database).games.delete(this.name);
    this.onNewer?.(save);
  }
}
