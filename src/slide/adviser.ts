import { batch, effect, signal } from '@preact/signals';
import { type Board, play } from '../engine/slide/rules.ts';
import { callWorker } from '../worker/client.ts';
import type { SlideGame } from './game.ts';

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
  private readonly game: SlideGame;
  /** The next piece at each position of one solution. Asking anew at every step could lead in a circle. */
  private line = new Map<string, number>();
  /** Aborted by every change of the board, so that no answer outlives its position. */
  private revision = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopWatching: () => void;

  constructor(game: SlideGame) {
    this.game = game;
    this.stopWatching = effect(() => {
      if (!game.clock.running.value) this.stop();
    });
    if (game.solved.value) void this.measure();
  }

  async askHint(): Promise<void> {
    const { game } = this;
    if (!game.inPlay || this.thinking.value || this.showing.value) return;
    const piece = this.hint.value ?? (await this.nextPiece());
    if (piece === undefined) return;
    batch(() => {
      game.clock.start();
      if (this.hint.value === undefined) game.spend('hints');
      this.hint.value = piece;
    });
    game.cues.give({ type: 'hint', piece });
  }

  /** Plays the solution until it is stopped, or the clock is. */
  show(): void {
    if (!this.game.inPlay || this.showing.value) return;
    this.game.clock.start();
    this.dropQuestions();
    this.showing.value = true;
    void this.step();
  }

  stop(): void {
    if (!this.showing.peek()) return;
    this.showing.value = false;
    this.dropQuestions();
  }

  /** Forgets what was said of the last position, and asks again for what is still wanted. */
  review(): void {
    const wanted = this.thinking.value;
    this.dropQuestions();
    this.hint.value = undefined;
    if (this.game.solved.value) {
      this.showing.value = false;
      void this.measure();
    } else if (this.showing.value) {
      const pace = Math.min(STEP_MS.slowest, Math.max(STEP_MS.quickest, SHOW_MS / this.line.size));
      this.timer = setTimeout(() => void this.step(), pace);
    } else if (wanted) void this.askHint();
  }

  close(): void {
    this.stopWatching();
    this.dropQuestions();
  }

  private dropQuestions(): void {
    clearTimeout(this.timer);
    this.revision.abort();
    this.revision = new AbortController();
    this.thinking.value = false;
  }

  private async step(): Promise<void> {
    const piece = await this.nextPiece();
    if (piece === undefined) return;
    batch(() => {
      if (this.hint.value === undefined) this.game.spend('hints');
      this.game.move(piece);
    });
  }

  /** Undefined if the board has changed in the meantime, or the solver has failed. */
  private async nextPiece(): Promise<number | undefined> {
    const board = this.game.board.value;
    const { signal: stale } = this.revision;
    this.thinking.value = true;
    const moves = this.line.has(keyOf(board))
      ? undefined
      : callWorker('solveSlide', [board], stale).then((solution) => solution.moves);
    try {
      const found = await moves;
      if (stale.aborted) return undefined;
      if (found) this.line = lineOf(board, found);
      this.thinking.value = false;
      return this.line.get(keyOf(board));
    } catch {
      this.thinking.value = this.showing.value = false;
      this.game.cues.give({ type: 'no-solution' });
      return undefined;
    }
  }

  private async measure(): Promise<void> {
    const opening = this.game.history.opening.board;
    const solution = await callWorker('solveSlide', [opening], this.revision.signal).catch(() => undefined);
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
