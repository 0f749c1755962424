import { faceOf, findPath, isIced, isTile, whyNot } from '../engine/link/rules.ts';
import { Adviser } from './adviser.ts';
import type { LinkCue } from './cue.ts';
import { LinkState } from './state.ts';

/** What the player can do with a board. Every rule that a tap needs is applied here, at once; the adviser does the rest. */
export class LinkGame extends LinkState {
  readonly adviser = new Adviser(this);

  tap(cell: number): void {
    const board = this.board.value;
    if (!this.inPlay || !isTile(board.cells[cell])) return;
    this.clock.start();
    const first = this.selected.value;
    if (isIced(board.cells[cell])) this.cues.give({ type: 'frozen', cell });
    else if (first === cell) this.select(undefined, { type: 'deselect', cell });
    else if (first === undefined || faceOf(board.cells[first]) !== faceOf(board.cells[cell])) {
      this.select(cell, { type: 'select', cell });
    } else if (findPath(board, first, cell)) {
      this.change(() => this.history.push({ type: 'clear', at: this.clock.ms, move: [first, cell] }));
    } else this.select(undefined, { type: 'refuse', move: [first, cell], why: whyNot(board, first, cell) });
  }

  undo(): void {
    if (!this.inPlay || !this.canUndo.value) return;
    this.change(() => {
      const event = this.history.undo()?.event;
      // Stopping at the dead board would spend another shuffle.
      if (event?.type === 'shuffle' && event.forced) this.history.undo();
      this.spend('undos');
    });
    this.cues.give({ type: 'undo' });
  }

  redo(): void {
    if (this.inPlay && this.history.canRedo.value) this.change(() => this.history.redo(this.clock.ms));
  }

  /** After time has run out, lets the player finish the board unranked and with free tools. */
  playOvertime(): void {
    if (this.outcome.value !== 'time') return;
    this.change(() => {
      this.overtime.value = true;
      this.outcome.value = null;
      this.clock.release('over');
    });
  }

  override close(): void {
    this.adviser.close();
    super.close();
  }

  protected afterChange(): void {
    this.adviser.review();
  }

  private select(cell: number | undefined, cue: LinkCue): void {
    this.selected.value = cell;
    this.cues.give(cue);
  }
}
