import { computed, effect, signal, untracked } from '@preact/signals';
import { LinkGame } from '../../link/game.ts';
import type { LinkSave } from '../../link/save.ts';
import { Clock } from '../../play/clock.ts';
import type { Playable } from '../../play/session.ts';
import { type DuelSave, type Finish, winsOf } from './save.ts';
import { ROUNDS_TO_WIN, rivalOf, SIDES, type Side } from './terms.ts';

export const COUNT_FROM = 3;
export const BEAT_MS = 600;

const INTERRUPTIONS = ['paused', 'covered', 'over', 'closed'] as const;

/** A race on two copies of one deal. It starts, and starts again after any break, on a count that both players see. */
export class Round implements Playable<DuelSave> {
  readonly clock: Clock;
  readonly games: Record<Side, LinkGame>;
  readonly ready = signal<readonly Side[]>([]);
  /** The number being counted down, or else 0. */
  readonly count = signal(0);
  readonly winner = computed(() =>
    SIDES.find(
      (side) =>
        this.games[side].outcome.value === 'cleared' || this.games[rivalOf(side)].outcome.value === 'dead',
    ),
  );
  readonly champion = computed(() => SIDES.find((side) => this.wins(side) >= ROUNDS_TO_WIN));
  private readonly earlier: Finish[];
  private readonly stops: (() => void)[];

  constructor({ earlier, ms, games }: DuelSave) {
    this.earlier = earlier;
    this.clock = new Clock(ms);
    this.clock.hold('untouched');
    this.games = { fox: new LinkGame({ ...games.fox, ms }), panda: new LinkGame({ ...games.panda, ms }) };
    const allSet = computed(
      () =>
        this.ready.value.length === SIDES.length && !INTERRUPTIONS.some((hold) => this.clock.isHeld(hold)),
    );
    this.stops = [
      effect(() => {
        if (this.winner.value) this.clock.hold('over');
      }),
      effect(() => {
        const way = this.clock.running.value ? 'release' : 'hold';
        for (const side of SIDES) this.games[side].clock[way]('paused');
      }),
      effect(() => (allSet.value ? untracked(() => this.countIn()) : undefined)),
    ];
  }

  /** From 1. */
  get number(): number {
    return this.earlier.length + 1;
  }

  /** The match's finished rounds, this one included. */
  get finishes(): Finish[] {
    const winner = this.winner.value;
    return winner ? [...this.earlier, { winner, ms: this.clock.ms }] : this.earlier;
  }

  wins(side: Side): number {
    return winsOf(side, this.finishes);
  }

  declareReady(side: Side): void {
    if (!this.ready.value.includes(side)) this.ready.value = [...this.ready.value, side];
  }

  snapshot(): DuelSave {
    // The round's clock is the only one that counts.
    const saveOf = (side: Side): LinkSave => ({ ...this.games[side].snapshot(), ms: 0 });
    return {
      earlier: this.earlier,
      ms: this.clock.ms,
      games: { fox: saveOf('fox'), panda: saveOf('panda') },
    };
  }

  close(): void {
    for (const stop of this.stops) stop();
    for (const side of SIDES) this.games[side].close();
    this.clock.hold('closed');
  }

  /** Counts down and starts the race. The returned function calls off either. */
  private countIn(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const call = (count: number): void => {
      this.count.value = count;
      if (count > 0) timer = setTimeout(() => call(count - 1), BEAT_MS);
      else this.clock.start();
    };
    call(COUNT_FROM);
    return () => {
      clearTimeout(timer);
      this.count.value = 0;
      this.clock.hold('untouched');
    };
  }
}
