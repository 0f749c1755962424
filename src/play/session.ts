import { batch, effect, type Signal, signal, untracked } from '@preact/signals';
import { lastOf } from '../lib/last.ts';
import { newId } from '../lib/random.ts';
import { requestPersistence } from '../platform/storage/database.ts';
import { branchOf } from '../platform/storage/records.ts';
import { findResult, type Result } from '../platform/storage/results.ts';
import type { Save, Slot, Summary } from '../platform/storage/saves.ts';
import type { Clock } from './clock.ts';
import { Cues } from './cues.ts';
import type { Help } from './help.ts';
import { isRecord, type Measure, type Tally, toResult } from './records.ts';

export interface Timed {
  ms: number;
  help?: Partial<Help>;
}

export interface Playable<Saved extends Timed> {
  readonly clock: Clock;
  /** Reads the game's signals, so that the session saves whenever one of them changes. */
  snapshot(): Saved;
  close(): void;
}

/** What a kind of game tells the session about itself. */
export interface SessionRules<Saved, Game> {
  resume(saved: Saved): Game;
  summarise(game: Game): Summary;
  /** The result, once the run has ended with one to keep. */
  resultOf(game: Game): Tally | undefined;
  /** Whether a game is being played on after its result was kept. */
  inOvertime?(game: Game): boolean;
  /** What a result with no score can set a record in. */
  measures: readonly Measure[];
}

export interface Ending {
  result: Result;
  record: boolean;
}

/** Enough to cover the moves made while another tab's write is on its way. */
const REMEMBERED_SAVES = 8;

/** A game of either kind, kept in its save slot: every change is written, and its result exactly once. */
export class Session<Saved extends Timed, Game extends Playable<Saved>> {
  readonly game: Signal<Game>;
  readonly ending = signal<Ending | undefined>(undefined);
  /** Given when the game was replaced by newer progress from another tab. */
  readonly overtaken = new Cues<void>();
  private readonly slot: Slot<Saved>;
  protected readonly rules: SessionRules<Saved, Game>;
  private readonly leaving = new AbortController();
  private readonly stopSaving: () => void;
  private writing = Promise.resolve();
  private closed = false;
  private runId: string;
  private concluded = false;
  private written = '';
  private progress: string[] = [];

  /** Starts a new run on `fresh`, or else resumes the slot's save, whose run may have a `result` already. */
  constructor(slot: Slot<Saved>, rules: SessionRules<Saved, Game>, fresh?: Game, result?: Result) {
    this.slot = slot;
    this.rules = rules;
    if (fresh) {
      this.runId = newId();
      this.game = signal(fresh);
    } else if (slot.saved) {
      this.runId = slot.saved.runId;
      this.game = signal(rules.resume(slot.saved.game));
      this.remember(this.snapshot());
      this.recall(result);
    } else throw new Error('There is no game to resume.');

    const { signal: left } = this.leaving;
    slot.onNewer = (newer) => this.reconcile(newer);
    this.stopSaving = effect(() => this.save());
    const leave = (): void => slot.flushOnHide(this.snapshot());
    addEventListener('pagehide', leave, { signal: left });
    addEventListener('focus', () => slot.refresh(), { signal: left });
    // A phone may freeze a hidden page at once, and kill it later with no `pagehide`.
    addEventListener('visibilitychange', () => (document.hidden ? leave() : slot.refresh()), {
      signal: left,
    });
  }

  /** Replaces the game with the first board of a new run. */
  begin(game: Game): void {
    this.enter(newId(), game);
  }

  /** Moves on to the next board of the same run. */
  proceed(game: Game): void {
    this.enter(this.runId, game);
  }

  close(): void {
    this.game.peek().close();
    this.save();
    this.stopSaving();
    this.closed = true;
    this.slot.close();
    // The page may yet close before the last write has landed.
    void this.writing.then(() => this.leaving.abort());
  }

  private enter(runId: string, game: Game, stored = false): void {
    if (this.closed) {
      game.close();
      return;
    }
    batch(() => {
      this.game.peek().close();
      if (stored || runId !== this.runId) this.concluded = false;
      this.runId = runId;
      this.ending.value = undefined;
      this.game.value = game;
      if (stored) this.remember(this.snapshot());
    });
  }

  private snapshot(): Save<Saved> {
    const game = this.game.value;
    return { runId: this.runId, summary: this.rules.summarise(game), game: game.snapshot() };
  }

  private save(): void {
    const game = this.game.value;
    // The clock is no signal: saving as it stops keeps the time of a game that is paused or hidden.
    const running = game.clock.running.value;
    const save = this.snapshot();
    // Firefox asks the player, which must not happen against the clock.
    if (save.summary.started && !running) requestPersistence();
    const tally = this.concluded ? undefined : untracked(() => this.rules.resultOf(game));
    if (!this.remember(save) && !tally) return;
    const result = tally && toResult(this.runId, tally);
    this.writing = this.slot.write(save, result);
    if (result) void this.conclude(result);
  }

  private async conclude(result: Result): Promise<void> {
    this.concluded = true;
    this.ending.value = { result, record: false };
    await this.writing;
    const record = await isRecord(result, this.rules.measures);
    if (record && this.ending.peek()?.result === result) this.ending.value = { result, record };
  }

  /** Takes account of the stored result of a run that has been resumed. */
  private recall(result: Result | undefined): void {
    if (result?.id !== this.runId) return;
    const game = this.game.peek();
    this.concluded = this.rules.summarise(game).ended || Boolean(this.rules.inOvertime?.(game));
    if (this.concluded) this.ending.value = { result, record: false };
    // It ended on another device. Played on here, it must have a result of its own.
    else this.runId = branchOf(this.runId, newId());
  }

  /** Notes a save as this tab's own, and says whether it differs from the last. */
  private remember(save: Save<Saved>): boolean {
    const progress = progressOf(save);
    const written = `${save.game.ms} ${progress}`;
    if (written === this.written) return false;
    this.written = written;
    if (progress !== lastOf(this.progress))
      this.progress = [...this.progress, progress].slice(-REMEMBERED_SAVES);
    return true;
  }

  /** Takes up what another tab has stored, unless this one has been there already. */
  private reconcile(newer: Save<Saved>): void {
    const progress = progressOf(newer);
    if (!this.progress.includes(progress)) {
      this.enter(newer.runId, this.rules.resume(newer.game), true);
      if (!newer.summary.ended) void findResult(newer.runId).then((result) => this.recall(result));
      this.overtaken.give();
    } else if (progress !== lastOf(this.progress)) {
      // The other tab only let its clock run, which must not cost this one a move or its result.
      this.writing = this.slot.write(this.snapshot(), this.ending.peek()?.result);
    }
  }
}

function progressOf({ runId, game }: Save<Timed>): string {
  return JSON.stringify([runId, { ...game, ms: 0 }], sortedKeys);
}

/** Validation rebuilds a save with its keys in the schema's order. */
function sortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
