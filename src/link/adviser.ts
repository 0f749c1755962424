import { batch, signal } from '@preact/signals';
import { formatBoard, type Move } from '../engine/link/rules.ts';
import { findLastIndex } from '../lib/last.ts';
import { newSeed } from '../lib/random.ts';
import type { Answer } from '../worker/client.ts';
import { Requests } from '../worker/requests.ts';
import type { LinkCue } from './cue.ts';
import { isSameMove } from './position.ts';
import { linkSettings } from './settings.ts';
import type { LinkState } from './state.ts';

/** Long enough to read that the board is dead before it changes by itself. */
const DEAD_PAUSE_MS = 900;
const RETRY_PAUSE_MS = 3000;

/** All that a game asks of the worker: the check for a move, hints, shuffles and the way back. */
export class Adviser {
  /** What is known to be wrong with the board. */
  readonly stuck = signal<'dead' | 'lost' | undefined>(undefined);
  /** The pair that lost the game, after a rewind. */
  readonly losingMove = signal<Move | undefined>(undefined);
  readonly busy = signal<'hint' | 'shuffle' | 'rewind' | undefined>(undefined);
  private readonly requests = new Requests();
  /** The last line that won; the worker checks whether it still does before it searches. */
  private lastLine: readonly Move[] | undefined;
  /** Whether the hint or shuffle under way is a gift, and so not help. */
  private free = false;

  constructor(private readonly game: LinkState) {
    if (!game.outcome.value) void this.check();
  }

  /** Forgets what was said of the last position, and asks again for what is still wanted. */
  review(): void {
    const wanted = this.stuck.value === 'dead' ? undefined : this.busy.value;
    this.requests.drop();
    this.game.clock.release('shuffling');
    this.stuck.value = this.losingMove.value = this.busy.value = undefined;
    void this.check();
    if (wanted === 'hint') void this.askHint(this.free);
    if (wanted === 'shuffle') void this.shuffle(this.free);
  }

  async askHint(free = false): Promise<void> {
    const { game } = this;
    if (!game.inPlay || this.busy.value || this.stuck.value === 'dead') return;
    if (game.hint.value) return game.cues.give({ type: 'hint', ...game.hint.value });
    if (game.hintsLeft.value === 0) return this.decline('no-hints');
    this.free = free;
    this.busy.value = 'hint';
    const advice = await this.judge();
    batch(() => {
      this.busy.value = undefined;
      if (!advice) this.decline('no-answer');
      else if (advice.verdict !== 'lost' && !game.outcome.value) this.showHint(advice);
    });
    // The player asked for help, and this is all that there is.
    if (advice?.verdict === 'lost' && game.neverLost) await this.reshuffle(false);
  }

  async shuffle(free = false): Promise<void> {
    if (!this.game.inPlay || this.busy.value === 'shuffle') return;
    if (this.game.shufflesLeft.value === 0) return this.decline('no-shuffles');
    this.free = free;
    // Where a dead board spends a shuffle by itself, a press only tries that one again.
    await this.reshuffle(this.game.clock.isHeld('shuffling'));
  }

  /** Goes back to the last position known to be winnable. */
  async rewind(): Promise<void> {
    const { game } = this;
    if (!game.inPlay || !game.stage.undo || !this.stuck.value || this.busy.value) return;
    const clears = game.history.steps.value.filter(({ event }) => event.type === 'clear');
    // No search is needed further back than the last position with a line of its own.
    const proven = findLastIndex(clears, ({ before }) => before.line);
    const suspects = clears.slice(Math.max(proven, 0));
    const boards = suspects.map(({ before }) => before.board);
    this.busy.value = 'rewind';
    const found = await this.requests.attempt('rewind', [boards, game.stage.drift, game.twist.aim]);
    this.busy.value = undefined;
    if (found === undefined) return this.decline('no-answer');
    const step = found ? suspects[found.index] : clears[proven];
    if (step?.event.type !== 'clear' || game.outcome.value) return this.decline('cannot-rewind');
    this.lastLine = found?.solution;
    game.change(() => {
      while (game.history.steps.value.includes(step)) game.history.undo();
      game.spend('undos');
    });
    this.losingMove.value = step.event.move;
    game.cues.give({ type: 'rewind' });
  }

  close(): void {
    this.requests.drop();
  }

  private async check(): Promise<void> {
    const { game } = this;
    this.lastLine = game.history.state.value.line ?? this.lastLine;
    const alive = await this.requests.call('hasMove', [game.board.value]);
    if (game.outcome.value) return;
    if (alive) {
      if (linkSettings.warnWhenLost.value && !game.history.state.value.line) await this.judge();
      return;
    }
    this.stuck.value = 'dead';
    if (game.shufflesLeft.value === 0 && !game.neverLost) game.end('dead');
    else if (game.shufflesLeft.value !== null || game.neverLost) await this.reshuffle(true);
  }

  private async judge(): Promise<Answer<'hint'> | undefined> {
    const { board, line = this.lastLine } = this.game.history.state.value;
    const advice = await this.requests.attempt('hint', [
      board,
      this.game.stage.drift,
      line,
      this.game.twist.aim,
    ]);
    if (advice?.verdict === 'winnable') this.lastLine = advice.solution;
    if (advice?.verdict === 'lost') this.stuck.value ??= 'lost';
    return advice;
  }

  private showHint(advice: Exclude<Answer<'hint'>, { verdict: 'lost' }>): void {
    const { game } = this;
    const proven = advice.verdict === 'winnable';
    const move = proven ? advice.solution[0] : advice.move;
    const known = game.history.state.value.line?.[0];
    const news = proven && !(known && isSameMove(known, move));
    game.clock.start();
    game.history.push({ type: 'hint', at: game.clock.ms, ...(news && { solution: advice.solution }) });
    if (!this.free) game.spend('hints');
    // Otherwise a tap on a lit tile that is already selected would put it down.
    game.selected.value = undefined;
    game.hint.value = { move, proven };
    game.cues.give({ type: 'hint', move, proven });
  }

  private async reshuffle(forced: boolean): Promise<void> {
    const { game } = this;
    this.requests.drop();
    this.busy.value = 'shuffle';
    if (forced) {
      game.clock.hold('shuffling');
      await this.requests.wait(DEAD_PAUSE_MS);
    }
    const dealt = await this.requests.attempt('reshuffle', [
      game.board.value,
      game.stage.drift,
      newSeed(),
      game.twist.aim,
    ]);
    this.busy.value = undefined;
    if (game.outcome.value) return;
    if (!dealt) {
      // Where nobody asked, the board goes on saying that it is being shuffled.
      if (dealt === null || !forced) this.decline(dealt === null ? 'cannot-shuffle' : 'no-answer');
      // A search that failed proves nothing, so the clock waits and the run goes on.
      if (forced) await this.requests.wait(RETRY_PAUSE_MS);
      return this.check();
    }
    if (!forced) game.clock.start();
    game.change(() => {
      const board = formatBoard(dealt.board);
      game.history.push({ type: 'shuffle', at: game.clock.ms, board, solution: dealt.solution, forced });
      if (!forced && !this.free) game.spend('shuffles');
    });
    game.cues.give({ type: 'shuffle', forced, changed: dealt.changed });
  }

  private decline(reason: Extract<LinkCue, { type: 'declined' }>['reason']): void {
    this.game.cues.give({ type: 'declined', reason });
  }
}
