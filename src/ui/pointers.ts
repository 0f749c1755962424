import { distance, type Point } from '../lib/geometry.ts';

/** A finger that stays down longer than this, while another is at work, is only resting. */
export const REST_MS = 500;
/** A click this soon after a finger or a mouse is theirs, and has been answered. */
const ECHO_MS = 500;

/** A finger, a pen or the mouse, from its press until its release. Points are in the window's pixels. */
export interface Pointer<Held> {
  /** What `press` found under it. */
  held: Held;
  from: Point;
  at: Point;
  /** How long it has been down. */
  ms: number;
  /** Whether no other has been down at the same time. */
  alone: boolean;
  /** Whether it has ever strayed further than a tap may. */
  dragged: boolean;
}

/** How the last two pointers moved together, or the only one by itself. */
interface Pinch {
  from: Point;
  to: Point;
  scale: number;
}

interface Handlers<Held> {
  /** How far a tap may stray, in pixels. */
  slop?: number;
  press(event: PointerEvent): Held;
  move?(pointer: Pointer<Held>, pinch: Pinch): void;
  /** Also called for a pointer that the browser has cancelled. */
  release?(pointer: Pointer<Held>, event: PointerEvent): void;
}

type Tracked<Held> = Pointer<Held> & { since: number; kind: string };

/** Follows each pointer that is pressed on `target` until `signal` aborts. Gives those that are down, by id. */
export function trackPointers<Held>(
  target: Pick<HTMLElement, 'addEventListener'>,
  { slop = 0, press, move, release }: Handlers<Held>,
  signal?: AbortSignal,
): Map<number, Pointer<Held>> {
  const pointers = new Map<number, Tracked<Held>>();

  const onDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // The first of its kind to be down: any other that is still listed has lost its release.
    for (const [id, { kind }] of pointers)
      if (event.isPrimary && kind === event.pointerType) pointers.delete(id);
    const alone = pointers.size === 0;
    for (const other of pointers.values()) other.alone = false;
    const at = pointOf(event);
    const held = press(event);
    pointers.set(event.pointerId, {
      held,
      from: at,
      at,
      since: event.timeStamp,
      kind: event.pointerType,
      ms: 0,
      alone,
      dragged: false,
    });
  };
  const onMove = (event: PointerEvent): void => {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    const before = spanOf(pointers);
    follow(pointer, event);
    pointer.dragged ||= distance(pointer.from, pointer.at) > slop;
    const after = spanOf(pointers);
    move?.(pointer, { from: before.middle, to: after.middle, scale: after.length / before.length });
  };
  const onUp = (event: PointerEvent): void => {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    pointers.delete(event.pointerId);
    follow(pointer, event);
    release?.(pointer, event);
  };

  target.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
  return pointers;
}

export function isResting({ alone, ms }: Pointer<unknown>): boolean {
  return !alone && ms > REST_MS;
}

/** Reports the clicks that no pointer made, which is how a screen reader may press things. */
export function onBareClick(
  element: HTMLElement,
  onClick: (event: MouseEvent) => void,
  signal: AbortSignal,
): void {
  let pointedAt = -ECHO_MS;
  for (const type of ['pointerdown', 'pointerup']) {
    element.addEventListener(type, ({ timeStamp }) => (pointedAt = timeStamp), { signal });
  }
  element.addEventListener('click', (event) => event.timeStamp - pointedAt > ECHO_MS && onClick(event), {
    signal,
  });
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function follow(pointer: Tracked<unknown>, event: PointerEvent): void {
  pointer.at = pointOf(event);
  pointer.ms = event.timeStamp - pointer.since;
}

function spanOf(pointers: Map<number, Pointer<unknown>>): { middle: Point; length: number } {
  const [{ at: first }, { at: second } = { at: first }] = [...pointers.values()].slice(-2);
  return {
    middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    length: Math.max(1, distance(first, second)),
  };
}
