import { openSlot, type Slot, type Summary } from '../platform/storage/saves.ts';
import type { Tally } from '../play/records.ts';
import { Session } from '../play/session.ts';
import { SlideGame } from './game.ts';
import type { SlideMode } from './mode.ts';
import { newSave, type SlideSave, slideFormat } from './save.ts';
import type { Variant } from './variant.ts';

/** A mode being played. Each puzzle is a run of its own. */
export class SlideRun extends Session<SlideSave, SlideGame> {
  readonly mode: SlideMode;

  /** The saved game, or else a new one. */
  static async open(mode: SlideMode): Promise<SlideRun> {
    const slot = await openSlot(mode.slot ?? mode.id, slideFormat);
    const { saved } = slot;
    if (saved && !saved.summary.ended && (mode.resumes?.(saved.game.puzzle) ?? true)) {
      return new SlideRun(mode, slot);
    }
    return new SlideRun(mode, slot, new SlideGame(newSave(await mode.open())));
  }

  private constructor(mode: SlideMode, slot: Slot<SlideSave>, fresh?: SlideGame) {
    const keeping = {
      revive: (saved: SlideSave) => new SlideGame(saved),
      summarise: (game: SlideGame) => summarise(mode, game),
      conclude: (game: SlideGame) => conclude(mode, game),
    };
    super(slot, keeping, fresh);
    this.mode = mode;
  }

  /** Whether starting anew would throw away something that the player has done. */
  get atStake(): boolean {
    const game = this.game.value;
    return !game.solved.value && game.moves.value > 0;
  }

  async restart(choice?: Variant): Promise<void> {
    this.begin(new SlideGame(newSave(await this.mode.open(choice))));
  }
}

function summarise(mode: SlideMode, game: SlideGame): Summary {
  return {
    route: mode.route,
    mode: mode.id,
    variant: game.puzzle.variant,
    stage: 1,
    left: game.piecesLeft.value,
    started: game.started.value,
    ended: game.solved.value,
  };
}

function conclude(mode: SlideMode, game: SlideGame): Tally | undefined {
  if (!game.solved.value) return undefined;
  const { hints, undos } = game.help.value;
  return {
    mode: mode.id,
    variant: game.puzzle.variant,
    outcome: 'won',
    ranked: game.puzzle.ranked && hints === 0,
    ms: game.clock.ms,
    moves: game.moves.value,
    hints,
    undos,
  };
}
