import type { Point } from '../../engine/link/rules.ts';
import { cellOf } from './cells.ts';
import type { Layout } from './layout.ts';
import { type Viewport, WHOLE, zoomBy } from './zoom.ts';

/** A click this soon after a finger or a mouse is theirs, and has been answered. */
const ECHO_MS = 500;
/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 10;
/** Beside another finger, one that stays down longer than this is resting. */
const REST_MS = 500;
const WHEEL_PER_DOUBLING = 300;

/** Turns fingers, the mouse and a screen reader's clicks into taps, until the returned function is called. */
export function handlePresses(
  room: HTMLElement,
  view: Viewport,
  layout: Layout,
  press: (cell: number) => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const tap = (cell: number | undefined): void => {
    if (cell !== undefined) press(cell);
  };

  let pointedAt = -ECHO_MS;
  for (const type of ['pointerdown', 'pointerup']) {
    room.addEventListener(type, ({ timeStamp }) => (pointedAt = timeStamp), { signal });
  }
  room.addEventListener('click', (event) => event.timeStamp - pointedAt > ECHO_MS && tap(cellOf(event)), {
    signal,
  });
  // Otherwise the tap that ends a game would go on to click whatever has appeared under it.
  room.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  room.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });

  view.zoom.value = WHOLE;
  if (layout.zoomable) handleGestures(room, view, tap, signal);
  else room.addEventListener('pointerdown', (event) => event.button === 0 && tap(cellOf(event)), { signal });
  return () => listening.abort();
}

interface Finger {
  cell: number | undefined;
  from: Point;
  at: Point;
  since: number;
  alone: boolean;
  dragging: boolean;
}

/** On a board that zooms, a tap counts on release, so that a pinch or a pan never makes a move. */
function handleGestures(
  room: HTMLElement,
  view: Viewport,
  tap: (cell: number | undefined) => void,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Finger>();
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = room.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const at = pointOf(event);
    const alone = fingers.size === 0;
    for (const other of fingers.values()) other.alone = false;
    fingers.set(event.pointerId, {
      cell: cellOf(event),
      from: at,
      at,
      since: event.timeStamp,
      alone,
      dragging: false,
    });
  };
  const move = (event: PointerEvent): void => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const before = gripOf(fingers);
    finger.at = pointOf(event);
    if (!finger.dragging && distance(finger.from, finger.at) <= SLOP) return;
    for (const each of fingers.values()) each.dragging = true;
    const after = gripOf(fingers);
    zoomBy(view, before.spread ? after.spread / before.spread : 1, before.middle, after.middle);
  };
  const release = (event: PointerEvent): void => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (!finger || finger.dragging || event.type === 'pointercancel') return;
    if (finger.alone || event.timeStamp - finger.since < REST_MS) tap(finger.cell);
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoomBy(view, 2 ** (-event.deltaY / WHEEL_PER_DOUBLING), pointOf(event));
  };

  room.addEventListener('pointerdown', press, { signal });
  room.addEventListener('wheel', wheel, { signal, passive: false });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}

function gripOf(fingers: Map<number, Finger>): { middle: Point; spread: number } {
  const [{ at: first }, { at: second } = { at: first }] = [...fingers.values()].slice(-2);
  return {
    middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    spread: distance(first, second),
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
