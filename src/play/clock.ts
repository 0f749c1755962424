import { batch, computed, type Signal, signal } from '@preact/signals';

/** A reason for the clock to stand still. It runs when there is none, so one reason cannot cancel another. */
export type Hold = 'untouched' | 'paused' | 'covered' | 'shuffling' | 'over' | 'closed';

/** Measures play alone, in milliseconds. */
export class Clock {
  /** Whole seconds of play. */
  readonly seconds: Signal<number>;
  private readonly holds = signal<readonly Hold[]>(['untouched']);
  readonly running = computed(() => this.holds.value.length === 0);
  private banked: number;
  private runningSince: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ms = 0) {
    this.banked = ms;
    this.seconds = signal(Math.floor(ms / 1000));
    if (ms > 0) this.start();
  }

  get ms(): number {
    const lap = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return Math.floor(this.banked + lap);
  }

  /** Whether the board has seen neither play nor an ending. */
  get fresh(): boolean {
    return this.isHeld('untouched') && !this.isHeld('over');
  }

  start(): void {
    this.release('untouched');
  }

  isHeld(reason: Hold): boolean {
    return this.holds.value.includes(reason);
  }

  hold(reason: Hold): void {
    const holds = this.holds.peek();
    if (!holds.includes(reason)) this.setHolds([...holds, reason]);
  }

  release(reason: Hold): void {
    const holds = this.holds.peek();
    if (holds.includes(reason)) this.setHolds(holds.filter((other) => other !== reason));
  }

  private setHolds(holds: readonly Hold[]): void {
    this.banked = this.ms;
    this.runningSince = holds.length === 0 ? performance.now() : undefined;
    batch(() => {
      this.holds.value = holds;
      this.tick();
    });
  }

  /** Timers only wake the display: the time itself is measured, so a late timer loses nothing. */
  private tick(): void {
    clearTimeout(this.timer);
    const { ms } = this;
    if (this.runningSince !== undefined) this.timer = setTimeout(() => this.tick(), 1000 - (ms % 1000));
    this.seconds.value = Math.floor(ms / 1000);
  }
}
