import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { findLastIndex, lastOf } from '../lib/last.ts';

export interface GameEvent {
  type: string;
  /** Play time, in milliseconds. */
  at: number;
}

export interface Past<Event> {
  events: readonly Event[];
  /** What Redo would bring back, the next one last. */
  undone: readonly Event[];
}

/** An event, between the states that it led from and to. */
export interface Step<State, Event> {
  before: State;
  event: Event;
  after: State;
}

/** A hint belongs in the record, but there is nothing in it to take back. */
const changesBoard = (event: GameEvent): boolean => event.type !== 'hint';

/** What has happened on one board. The state is the opening with every event applied. */
export class History<State, Event extends GameEvent> {
  readonly opening: State;
  readonly steps = signal<readonly Step<State, Event>[]>([]);
  readonly state: ReadonlySignal<State>;
  readonly canUndo = computed(() => this.steps.value.some(({ event }) => changesBoard(event)));
  readonly canRedo = computed(() => this.undone.value.length > 0);
  readonly undone: Signal<readonly Event[]> = signal([]);
  private readonly apply: (state: State, event: Event) => State;

  /** Throws where `apply` refuses an event of the past, undone ones included. */
  constructor(opening: State, apply: (state: State, event: Event) => State, past: Past<Event>) {
    this.opening = opening;
    this.apply = apply;
    let state = opening;
    this.steps.value = past.events.map((event) => {
      const before = state;
      state = apply(before, event);
      return { before, event, after: state };
    });
    past.undone.reduceRight((ahead, event) => apply(ahead, event), state);
    this.undone.value = past.undone;
    this.state = computed(() => lastOf(this.steps.value)?.after ?? opening);
  }

  get past(): Past<Event> {
    return { events: this.steps.value.map(({ event }) => event), undone: this.undone.value };
  }

  push(event: Event): Step<State, Event> {
    return batch(() => {
      if (changesBoard(event)) this.undone.value = [];
      return this.append(event);
    });
  }

  undo(): Step<State, Event> | undefined {
    const steps = this.steps.value;
    const index = findLastIndex(steps, ({ event }) => changesBoard(event));
    if (index < 0) return undefined;
    batch(() => {
      this.steps.value = steps.slice(0, index);
      this.undone.value = [...this.undone.value, steps[index].event];
    });
    return steps[index];
  }

  redo(at: number): Step<State, Event> | undefined {
    const event = lastOf(this.undone.value);
    if (!event) return undefined;
    return batch(() => {
      this.undone.value = this.undone.value.slice(0, -1);
      return this.append({ ...event, at });
    });
  }

  private append(event: Event): Step<State, Event> {
    const before = this.state.value;
    const step = { before, event, after: this.apply(before, event) };
    this.steps.value = [...this.steps.value, step];
    return step;
  }
}
