import { batch, effect, signal } from '@preact/signals';
import { type Board, play } from '../engine/slide/rules.ts';
import { Requests } from '../worker/requests.ts';
import type { SlideState } from './state.ts';

/** A short solution is played slowly enough to follow, and a long one quickly enough to sit through. */
const STEP_MS = { slowest: 380, quickest: 70 };
const SHOW_MS = 20_000;

/** All that a game asks of the solver: Hint, Show me, and the length of the shortest solution. */
export class Adviser {
  /** The piece to move next. */
  readonly hint = signal<number | undefined>(undefined);
  readonly showing = signal(false);
  readonly thinking = signal(false);
  /** From the opening, once the puzzle is solved and only where it is proven. */
  readonly shortest = signal<number | undefined>(undefined);
  /** The next piece at each position of one solution. Asking anew at every step could lead in a circle. */
  private line = new Map<string, number>();
  private readonly requests = new Requests();
  private readonly stopWatching: () => void;

  constructor(private readonly game: SlideState) {
    this.stopWatching = effect(() => {
      if (!game.clock.running.value) this.stop();
    });
    if (game.solved.value) void this.measure();
  }

  async askHint(): Promise<void> {
    const { game } = this;
    if (!game.inPlay || this.thinking.value || this.showing.value) return;
    await this.withNextPiece((piece) => {
      batch(() => {
        game.clock.start();
        this.payForHint();
        this.hint.value = piece;
      });
      game.cues.give({ type: 'hint', piece });
    });
  }

  /** Plays the solution until it is stopped, or the clock is. */
  show(): void {
    if (!this.game.inPlay || this.showing.value) return;
    this.game.clock.start();
    this.dropRequests();
    this.showing.value = true;
    this.step();
  }

  stop(): void {
    if (!this.showing.peek()) return;
    this.showing.value = false;
    this.dropRequests();
  }

  /** Forgets what was said of the last position, and asks again for what is still wanted. */
  review(): void {
    const wanted = this.thinking.value;
    this.dropRequests();
    this.hint.value = undefined;
    if (this.game.solved.value) {
      this.showing.value = false;
      void this.measure();
    } else if (this.showing.value) {
      const pace = Math.min(STEP_MS.slowest, Math.max(STEP_MS.quickest, SHOW_MS / this.line.size));
      void this.requests.wait(pace).then(() => this.step());
    } else if (wanted) void this.askHint();
  }

  close(): void {
    this.stopWatching();
    this.dropRequests();
  }

  private dropRequests(): void {
    this.requests.drop();
    this.thinking.value = false;
  }

  private step(): void {
    void this.withNextPiece((piece) =>
      batch(() => {
        this.payForHint();
        this.game.move(piece, true);
      }),
    );
  }

  /** The one on show has been paid for. */
  private payForHint(): void {
    if (this.hint.value === undefined) this.game.spend('hints');
  }

  /** A callback, so that the board cannot change between finding the piece and using it. */
  private async withNextPiece(use: (piece: number) => void): Promise<void> {
    const board = this.game.board.value;
    if (!this.line.has(keyOf(board))) {
      this.thinking.value = true;
      const solution = await this.requests.attempt('solveSlide', [board]);
      this.thinking.value = false;
      if (solution) this.line = lineOf(board, solution.moves);
    }
    const piece = this.line.get(keyOf(board));
    if (piece !== undefined) return use(piece);
    this.showing.value = false;
    this.game.cues.give({ type: 'no-solution' });
  }

  private async measure(): Promise<void> {
    const solution = await this.requests.attempt('solveSlide', [this.game.history.opening.board]);
    if (solution?.shortest) this.shortest.value = solution.moves.length;
  }
}

function keyOf({ cells }: Board): string {
  return String.fromCharCode(...cells);
}

/** A position that comes up twice keeps its later move, which cuts the loop out. */
function lineOf(start: Board, moves: readonly number[]): Map<string, number> {
  const line = new Map<string, number>();
  let board = start;
  for (const piece of moves) {
    line.set(keyOf(board), piece);
    board = play(board, piece);
  }
  return line;
}
