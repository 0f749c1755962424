import { isChick } from '../../../../engine/link/rules.ts';
import { LinkGame } from '../../../../link/game.ts';
import { Cues } from '../../../../play/cues.ts';
import { pairsLeft, type StopSave } from '../save.ts';

/** Won as soon as every chick is on the floor. */
export class RescueGame extends LinkGame {
  /** The cell of a chick that was tapped. */
  readonly pokes = new Cues<number>();

  constructor(save: StopSave) {
    super(save, { pairsLeft, aim: 'rescue' });
  }

  override tap(cell: number): void {
    if (!isChick(this.board.value.cells[cell])) super.tap(cell);
    else if (this.inPlay) this.pokes.give(cell);
  }
}
