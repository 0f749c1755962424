import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';

const SPEEDS = [1, 2, 4, 8];
/** A longer think is skipped to its last seconds. */
const LONGEST_WAIT_MS = 5000;
/** The first move starts the clock, and would leave no time to see the board. */
const LEAD_IN_MS = 800;

/** Steps through a game's moves at the times they were made. It knows nothing of the board. */
export class Replay {
  /** How many moves are on the board. */
  readonly step = signal(0);
  readonly ms = signal(0);
  readonly speed = signal(SPEEDS[0]);
  readonly paused = signal(false);
  readonly ended = computed(() => this.step.value === this.times.length);
  readonly close: () => void;

  constructor(
    readonly times: readonly number[],
    watched: ReadonlySignal<boolean>,
  ) {
    this.close = effect(() => {
      if (this.paused.value || this.ended.value || !watched.value) return;
      const due = times[this.step.value];
      const now = Math.max(this.ms.value, due - LONGEST_WAIT_MS);
      // Between moves it wakes only to turn the seconds over.
      const next = Math.min(due, (Math.floor(now / 1000) + 1) * 1000);
      const wake = (): void => {
        if (next === due) this.seek(this.step.value + 1);
        else this.ms.value = next;
      };
      const wait = Math.max(next - now, this.step.value === 0 ? LEAD_IN_MS : 0);
      const timer = setTimeout(wake, wait / this.speed.value);
      return () => clearTimeout(timer);
    });
  }

  seek(step: number): void {
    batch(() => {
      this.step.value = step;
      this.ms.value = this.times[step - 1] ?? 0;
    });
  }

  /** Pauses, goes on, or starts again from the end. */
  toggle(): void {
    const again = this.ended.value;
    this.paused.value = !again && !this.paused.value;
    if (again) this.seek(0);
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length];
  }
}
