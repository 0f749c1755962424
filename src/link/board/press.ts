import type { Point } from '../../engine/link/rules.ts';
import { isResting, onBareClick, pointOf, trackPointers } from '../../ui/pointers.ts';
import { watchForTremor } from '../../ui/tremor.ts';
import { cellOf } from './cell.tsx';
import type { Layout } from './layout.ts';
import type { BoardView } from './view.ts';
import { type Viewport, WHOLE, zoomBy } from './zoom.ts';

/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 10;
const WHEEL_PER_DOUBLING = 300;

/** Turns fingers, the mouse and a screen reader's clicks into taps, until the returned function is called. */
export function handlePresses(
  room: HTMLElement,
  view: BoardView,
  layout: Layout,
  press: (cell: number) => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const isTremor = watchForTremor();
  const tap = (cell: number | undefined, { timeStamp }: Event): void => {
    if (cell !== undefined && !isTremor(view.position.peek().tiles[cell], timeStamp)) press(cell);
  };

  onBareClick(room, (event) => tap(cellOf(event), event), signal);
  // Otherwise the tap that ends a game would go on to click whatever has appeared under it.
  room.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  room.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });

  view.zoom.value = WHOLE;
  if (layout.zoomable) handleGestures(room, view, tap, signal);
  else trackPointers(room, { press: (event) => tap(cellOf(event), event) }, signal);
  return () => listening.abort();
}

/** On a board that zooms, a tap counts on release, so that a pinch or a pan never makes a move. */
function handleGestures(
  room: HTMLElement,
  view: Viewport,
  tap: (cell: number | undefined, event: Event) => void,
  signal: AbortSignal,
): void {
  const fromMiddle = ({ x, y }: Point): Point => {
    const { left, top, width, height } = room.getBoundingClientRect();
    return { x: x - left - width / 2, y: y - top - height / 2 };
  };
  const fingers = trackPointers(
    room,
    {
      slop: SLOP,
      press: cellOf,
      move({ dragged }, { scale, from, to }): void {
        if (!dragged) return;
        // The finger that a pinch turns on is no tap either, however still it keeps.
        for (const each of fingers.values()) each.dragged = true;
        zoomBy(view, scale, fromMiddle(from), fromMiddle(to));
      },
      release(finger, event): void {
        if (event.type === 'pointerup' && !finger.dragged && !isResting(finger)) tap(finger.held, event);
      },
    },
    signal,
  );
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoomBy(view, 2 ** (-event.deltaY / WHEEL_PER_DOUBLING), fromMiddle(pointOf(event)));
  };
  room.addEventListener('wheel', wheel, { signal, passive: false });
}
