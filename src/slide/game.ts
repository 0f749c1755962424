import { GAP, piecesToGap } from '../engine/slide/rules.ts';
import { Adviser } from './adviser.ts';
import { SlideState } from './state.ts';

/** What the player can do with a puzzle. Moves are applied here, at once; the adviser does the rest. */
export class SlideGame extends SlideState {
  readonly adviser = new Adviser(this);

  /** The player's move. While the solution is playing, it only takes the board back. */
  slide(piece: number): void {
    if (!this.inPlay || piece === GAP) return;
    if (this.adviser.showing.value) this.adviser.stop();
    else if (piecesToGap(this.board.value, piece).length > 0) this.move(piece);
    else this.cues.give({ type: 'refuse', piece });
  }

  undo(): void {
    if (!this.inPlay || !this.history.canUndo.value) return;
    this.adviser.stop();
    this.change('undo', () => {
      this.history.undo();
      this.spend('undos');
    });
  }

  redo(): void {
    if (!this.inPlay || !this.history.canRedo.value) return;
    this.adviser.stop();
    this.change('slide', () => this.history.redo(this.clock.ms));
  }

  override close(): void {
    this.adviser.close();
    super.close();
  }

  protected afterChange(): void {
    this.adviser.review();
  }
}
