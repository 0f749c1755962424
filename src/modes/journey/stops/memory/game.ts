import { batch, type Signal, signal } from '@preact/signals';
import { faceOf, isIced, isTile } from '../../../../engine/link/rules.ts';
import { LinkGame } from '../../../../link/game.ts';
import { Cues } from '../../../../play/cues.ts';
import type { StopSave } from '../save.ts';

/** How long two tiles that did not clear stay face up, whatever is tapped meanwhile. */
export const GLIMPSE_MS = 1500;

/** The tiles lie face down, and are turned up two at a time. */
export class MemoryGame extends LinkGame {
  readonly misses: Signal<number>;
  /** The cell of a second tile that was not the first one's twin. */
  readonly mismatches = new Cues<number>();
  /** By tile and not by cell, so that a glimpse follows a drift. */
  private readonly glimpses = signal<readonly (readonly number[])[]>([]);

  constructor(save: StopSave) {
    super(save);
    this.misses = signal(save.misses ?? 0);
  }

  isFaceDown(cell: number): boolean {
    const { board, tiles } = this.history.state.value;
    return (
      isTile(board.cells[cell]) &&
      cell !== this.selected.value &&
      !this.hint.value?.move.includes(cell) &&
      !this.glimpses.value.some((pair) => pair.includes(tiles[cell]))
    );
  }

  override tap(cell: number): void {
    const { board, tiles } = this.history.state.value;
    const first = this.selected.value;
    const value = board.cells[cell];
    // Putting a tile down again would be a look that costs nothing.
    if (cell === first || !this.inPlay) return;
    batch(() => {
      const second = first !== undefined && isTile(value) && !isIced(value);
      if (second) this.glimpse([tiles[first], tiles[cell]]);
      // Twins that no path joins are refused as usual: they were remembered, so that is no miss.
      if (!second || faceOf(board.cells[first]) === faceOf(value)) return super.tap(cell);
      this.misses.value++;
      this.selected.value = undefined;
      this.cues.give({ type: 'deselect', cell: first });
      this.mismatches.give(cell);
    });
  }

  override snapshot(): StopSave {
    return { ...super.snapshot(), misses: this.misses.value };
  }

  private glimpse(pair: readonly number[]): void {
    this.glimpses.value = [...this.glimpses.value, pair];
    setTimeout(() => {
      this.glimpses.value = this.glimpses.value.filter((other) => other !== pair);
    }, GLIMPSE_MS);
  }
}
