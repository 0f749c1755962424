import { openSlot, type Slot, type Summary } from '../platform/storage/saves.ts';
import { oneAtATime } from '../play/one-at-a-time.ts';
import type { Tally } from '../play/records.ts';
import { Session } from '../play/session.ts';
import { LinkGame } from './game.ts';
import type { LinkMode } from './mode.ts';
import { type LinkSave, linkFormat, newSave } from './save.ts';
import type { Stage } from './stage.ts';
import { isScored } from './stage.ts';

/** A mode being played: its boards one after another, until the run ends. */
export class LinkRun extends Session<LinkSave, LinkGame> {
  readonly mode: LinkMode;
  /** A second press while the worker deals must not skip a board. */
  private readonly deal = oneAtATime();

  /** The saved game, or else a new one. Naming a variant always starts anew. */
  static async open(mode: LinkMode, variant?: string): Promise<LinkRun> {
    const slot = await openSlot(mode.slot ?? mode.id, linkFormat);
    const { saved } = slot;
    const resumable = saved && !saved.summary.ended && (mode.resumes?.(saved.game.stage) ?? true);
    if (resumable && variant === undefined) return new LinkRun(mode, slot);
    return new LinkRun(mode, slot, new LinkGame(newSave(await mode.open(variant))));
  }

  private constructor(mode: LinkMode, slot: Slot<LinkSave>, fresh?: LinkGame) {
    const keeping = {
      revive,
      summarise: (game: LinkGame) => summarise(mode, game),
      conclude: (game: LinkGame) => conclude(mode, game),
    };
    super(slot, keeping, fresh);
    this.mode = mode;
  }

  get ended(): boolean {
    return hasEnded(this.mode, this.game.value);
  }

  /** Whether starting anew would throw away something that the player has done. */
  get atStake(): boolean {
    return !this.ended && hasStarted(this.game.value);
  }

  /** Deals the run's next board, carrying over the score and the tools. */
  async next(): Promise<void> {
    const game = this.game.value;
    const { sequel } = this.mode;
    if (!sequel || this.ended || game.outcome.value !== 'cleared') return;
    const carry = (left: number | null): number | null => (left === null ? null : left + sequel.toolsGained);
    await this.deal(async () => {
      const stage = {
        ...(await sequel.deal(game.stage)),
        number: game.stage.number + 1,
        hints: carry(game.hintsLeft.value),
        shuffles: carry(game.shufflesLeft.value),
        earlier: totals(game),
      };
      this.proceed(new LinkGame(newSave(stage)));
    });
  }

  /** Starts a new run. One that is left with points on it still goes on the leaderboard. */
  async restart(variant?: string): Promise<void> {
    await this.deal(async () => {
      const stage = await this.mode.open(variant);
      const game = this.game.value;
      if (!this.ended && game.score.value > 0) game.outcome.value = 'gave-up';
      this.begin(new LinkGame(newSave(stage)));
    });
  }

  /** Starts the same deal again. */
  retry(): void {
    this.begin(new LinkGame(newSave(this.game.value.stage)));
  }
}

function revive(saved: LinkSave): LinkGame {
  const game = new LinkGame(saved);
  if (game.secondsLeft.value !== null && !saved.outcome && hasStarted(game)) game.clock.hold('paused');
  return game;
}

function hasStarted(game: LinkGame): boolean {
  return !game.clock.isHeld('untouched') || game.stage.earlier.moves > 0;
}

function hasEnded(mode: LinkMode, { outcome, overtime, stage }: LinkGame): boolean {
  const goesOn = outcome.value === 'cleared' && !overtime.value && mode.sequel?.follows(stage);
  return outcome.value !== null && !goesOn;
}

function totals(game: LinkGame): Stage['earlier'] {
  const { earlier } = game.stage;
  const { hints, shuffles } = game.help.value;
  return {
    score: game.score.value,
    ms: earlier.ms + game.clock.ms,
    moves: earlier.moves + game.moves.value,
    hints: earlier.hints + hints,
    shuffles: earlier.shuffles + shuffles,
  };
}

function summarise(mode: LinkMode, game: LinkGame): Summary {
  return {
    route: mode.route,
    mode: mode.id,
    variant: game.stage.variant,
    stage: game.stage.number,
    left: game.pairsLeft.value,
    started: hasStarted(game),
    ended: hasEnded(mode, game),
  };
}

function conclude(mode: LinkMode, game: LinkGame): Tally | undefined {
  const outcome = game.outcome.value;
  const scored = isScored(game.stage);
  // Overtime follows a result that was kept when the time ran out.
  if (!outcome || !hasEnded(mode, game) || game.overtime.value) return undefined;
  if (!scored && outcome !== 'cleared') return undefined;
  const sums = totals(game);
  return {
    ...sums,
    mode: mode.id,
    variant: game.stage.variant,
    outcome: outcome === 'cleared' ? 'won' : outcome,
    ranked: scored || sums.hints === 0,
    stage: game.stage.number,
    undos: game.help.value.undos,
    stars: mode.stars?.(game) ?? 0,
  };
}
