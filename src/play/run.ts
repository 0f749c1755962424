import type { Summary } from '../platform/storage/records.ts';
import { findResult } from '../platform/storage/results.ts';
import { openSlot, type SaveFormat } from '../platform/storage/saves.ts';
import { type Help, NO_HELP } from './help.ts';
import { type Playable, Session, type SessionRules, type Timed } from './session.ts';

/** Where a way of playing keeps its games and results. These names are stored. */
export interface Filing {
  /** Results are filed under this. */
  id: string;
  /** The save slot, where it is not the id. */
  slot?: string;
  /** The route that resumes the save. */
  route: string;
  /** Playing again gives the same board, whose help therefore stays counted. */
  repeats?: boolean;
  /** For a board that is the same at every try. Once won, it opens at its ending. */
  fixed?: {
    /** Help stays counted from try to try. */
    helpSoFar(lastTry: Partial<Help> | undefined): Promise<Help>;
    /** Drops the oldest saves of other such boards that are not in play. */
    prune(): Promise<unknown>;
  };
}

/** What sets one kind of run apart from the others. */
export interface RunRules<Saved, Game> extends Omit<Filing, 'route'>, SessionRules<Saved, Game> {
  format: SaveFormat<Saved>;
  /** The first board of a run, for the given choice or else the last-used one. */
  deal(variant?: string, help?: Help): Promise<Game>;
  /** The board after a finished one, where a run has several. */
  dealNext?(game: Game): Promise<Game>;
  /** Whether a saved game is the one asked for. By default, any is. */
  resumes?(saved: Saved): boolean;
  /** Whether a run that has ended opens at its ending, since it can still be played on from there. */
  reopens?(saved: Saved): boolean;
  /** Whether an unfinished game holds something that the player would miss. By default, any started one does. */
  atStake?(game: Game): boolean;
  /** Called on an unfinished game that a new run replaces, which may yet give it a result. */
  abandon?(game: Game): void;
}

/** A mode being played: its boards one after another until the run ends, and then another run. */
export class Run<Saved extends Timed, Game extends Playable<Saved>> extends Session<Saved, Game> {
  declare readonly rules: RunRules<Saved, Game>;
  private dealing: Promise<unknown> = Promise.resolve();

  /** The saved game, or else a new one. Naming a variant always starts anew. */
  static async open<Saved extends Timed, Game extends Playable<Saved>>(
    rules: RunRules<Saved, Game>,
    variant?: string,
  ): Promise<Run<Saved, Game>> {
    const slot = await openSlot(rules.slot ?? rules.id, rules.format);
    const { saved } = slot;
    const wanted = saved && variant === undefined && (rules.resumes?.(saved.game) ?? true);
    const goesOn = wanted && (!saved.summary.ended || rules.reopens?.(saved.game));
    if (wanted && (goesOn || rules.fixed)) {
      const result = await findResult(saved.runId);
      if (goesOn || result) return new Run(slot, rules, undefined, result);
    }
    void rules.fixed?.prune();
    return new Run(slot, rules, await rules.deal(variant, await rules.fixed?.helpSoFar(saved?.game.help)));
  }

  get ended(): boolean {
    return this.summary.ended;
  }

  /** Whether starting anew would throw away something that the player has done. */
  get atStake(): boolean {
    return !this.ended && (this.rules.atStake?.(this.game.value) ?? this.summary.started);
  }

  /** Moves on from a finished board to the next of the run. */
  next(): Promise<void> {
    const game = this.game.peek();
    return this.afterLastDeal(async () => {
      const { dealNext } = this.rules;
      if (!dealNext || this.game.peek() !== game || this.ended || !game.clock.isHeld('over')) return;
      const dealt = await dealNext(game);
      // Another tab may have moved the run on in the meantime.
      if (this.game.peek() === game) this.proceed(dealt);
      else dealt.close();
    });
  }

  /** Starts a new run: on the choice given, or else like this one. */
  restart(variant?: string): Promise<void> {
    const game = this.game.peek();
    return this.afterLastDeal(async () => {
      if (this.game.peek() !== game && (variant === undefined || variant === this.summary.variant)) return;
      const { rules } = this;
      // A run of several boards has left the choice that it started with, which the mode remembers.
      const like = rules.dealNext ? undefined : this.summary.variant;
      const { help } = game.snapshot();
      const carried = rules.repeats ? { ...NO_HELP, ...help } : await rules.fixed?.helpSoFar(help);
      const dealt = await rules.deal(variant ?? like, carried);
      if (!this.ended) rules.abandon?.(this.game.peek());
      this.begin(dealt);
    });
  }

  private get summary(): Summary {
    return this.rules.summarise(this.game.value);
  }

  /** A second press waits for the first one's board, and so can see that it has nothing left to do. */
  private afterLastDeal(deal: () => Promise<void>): Promise<void> {
    const done = this.dealing.then(deal);
    this.dealing = done.catch(() => undefined);
    return done;
  }
}
