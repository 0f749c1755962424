import { batch } from '@preact/signals';
import { LinkGame } from '../../../../link/game.ts';
import type { LinkRun } from '../../../../link/run.ts';
import type { Outcome } from '../../../../link/save.ts';
import type { StopSave } from '../save.ts';
import type { StopTerms } from '../terms.ts';

/** One board of a Rush. Its countdown is what the board before it left. */
export class RushGame extends LinkGame {
  /** Whether it was cleared just now, and not before a reload, so that the clock is to run on into the next. */
  runsOn = false;
  readonly boards: number;

  constructor(save: StopSave, { boards, clock }: StopTerms) {
    // Once the time has run out, the boards that remain are all in overtime.
    super(
      { ...save, overtime: save.overtime || save.stage.seconds === null },
      { secondsPerPair: clock?.perPair },
    );
    this.boards = boards.length;
  }

  get last(): boolean {
    return this.stage.number >= this.boards;
  }

  /** Only the last board has an ending. */
  override end(outcome: Outcome): void {
    if (outcome !== 'cleared' || this.last) super.end(outcome);
    else {
      this.runsOn = true;
      batch(() => {
        this.clock.hold('over');
        this.outcome.value = outcome;
      });
    }
  }
}

/** Deals the next board, whose clock does not wait for a first tap: it is the same clock. */
export async function runOn(run: LinkRun): Promise<void> {
  const cleared = run.game.peek();
  await run.next();
  if (cleared instanceof RushGame && cleared.runsOn) run.game.peek().clock.start();
}
