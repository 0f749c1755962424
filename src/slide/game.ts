import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Board, GAP, isSolved, piecesToGap } from '../engine/slide/rules.ts';
import { Clock } from '../play/clock.ts';
import { Cues } from '../play/cues.ts';
import type { History } from '../play/history.ts';
import type { Playable } from '../play/session.ts';
import { Adviser } from './adviser.ts';
import { historyOf, type Position, type Puzzle, type SlideEvent, type SlideSave } from './save.ts';

export type SlideCue =
  | { type: 'slide' | 'undo'; before: Board }
  | { type: 'refuse' | 'hint'; piece: number }
  | { type: 'solved' | 'no-solution' };

/** One puzzle in play. Moves are applied here, at once; the adviser asks the worker for the rest. */
export class SlideGame implements Playable<SlideSave> {
  readonly puzzle: Puzzle;
  readonly clock: Clock;
  readonly history: History<Position, SlideEvent>;
  readonly adviser: Adviser;
  readonly cues = new Cues<SlideCue>();
  readonly help: Signal<SlideSave['help']>;

  readonly board = computed(() => this.history.state.value.board);
  readonly moves = computed(() => this.history.state.value.moves);
  readonly solved = computed(() => isSolved(this.board.value));
  readonly started = computed(() => !this.clock.isHeld('untouched'));
  readonly piecesLeft = computed(
    () => this.board.value.cells.filter((piece, cell) => piece !== GAP && piece !== cell + 1).length,
  );

  constructor(save: SlideSave) {
    this.puzzle = save.puzzle;
    this.history = historyOf(save);
    this.help = signal(save.help);
    this.clock = new Clock(save.ms);
    if (this.solved.value) this.clock.hold('over');
    // A first move is saved with no time on the clock yet.
    if (save.events.length > 0) this.clock.start();
    this.adviser = new Adviser(this);
  }

  get inPlay(): boolean {
    const { clock } = this;
    return !(clock.isHeld('over') || clock.isHeld('paused') || clock.isHeld('closed'));
  }

  /** The player's move. While the solution is playing, it only takes the board back. */
  slide(piece: number): void {
    if (!this.inPlay || piece === GAP) return;
    if (this.adviser.showing.value) this.adviser.stop();
    else if (piecesToGap(this.board.value, piece).length > 0) this.move(piece);
    else this.cues.give({ type: 'refuse', piece });
  }

  /** A move that is known to be legal. */
  move(piece: number): void {
    this.change('slide', () => this.history.push({ type: 'slide', at: this.clock.ms, piece }));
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

  spend(help: keyof SlideSave['help']): void {
    this.help.value = { ...this.help.value, [help]: this.help.value[help] + 1 };
  }

  snapshot(): SlideSave {
    const { events, undone } = this.history.past;
    const { puzzle, clock, help } = this;
    return { puzzle, events: [...events], undone: [...undone], ms: clock.ms, help: help.value };
  }

  close(): void {
    this.adviser.close();
    this.clock.hold('closed');
  }

  /** Every change of the board goes through here, as one update and so one save. */
  private change(type: 'slide' | 'undo', edit: () => void): void {
    const before = this.board.value;
    batch(() => {
      this.clock.start();
      edit();
      this.cues.give({ type, before });
      if (this.solved.value) {
        this.clock.hold('over');
        this.cues.give({ type: 'solved' });
      }
      this.adviser.review();
    });
  }
}
