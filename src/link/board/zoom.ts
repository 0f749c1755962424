import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Point } from '../../engine/link/rules.ts';
import { clamp, type Size } from '../../lib/geometry.ts';
import { centreOf, type Layout, RING } from './layout.ts';

/** The board is scaled about its middle, then moved by `x` and `y`. */
export interface Zoom extends Point {
  scale: number;
}

/** The room that a board has, and how it lies there; undefined until it is measured. */
export interface Viewport {
  room: Signal<Size | undefined>;
  layout: ReadonlySignal<Layout | undefined>;
  zoom: Signal<Zoom>;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

const MIDDLE: Point = { x: 0, y: 0 };
const LARGEST_TILE = 72;
export const HANDY_TILE = 44;

/** Scales the board, taking what was at `from` to `to`. Both are measured from the middle of the room. */
export function zoomBy(view: Viewport, factor: number, from: Point, to: Point = from): void {
  const [layout, room, old] = [view.layout.peek(), view.room.peek(), view.zoom.peek()];
  if (!layout?.zoomable || !room) return;
  const scale = Math.max(1, Math.min(old.scale * factor, LARGEST_TILE / layout.tile.width));
  const shift = (axis: 'x' | 'y', length: number, available: number): number => {
    const slack = Math.max(0, ((length + 2 * RING) * scale - available) / 2);
    const wanted = to[axis] - ((from[axis] - old[axis]) * scale) / old.scale;
    return clamp(wanted, -slack, slack);
  };
  view.zoom.value = {
    scale,
    x: shift('x', layout.columns * layout.tile.width, room.width),
    y: shift('y', layout.rows * layout.tile.height, room.height),
  };
}

/** For those who cannot pinch. */
export function toggleZoom(view: Viewport): void {
  const layout = view.layout.peek();
  if (!layout || view.zoom.peek().scale > 1) view.zoom.value = WHOLE;
  else zoomBy(view, HANDY_TILE / layout.tile.width, MIDDLE);
}

/** Pans a zoomed board until the cell is as near the middle as it can be. */
export function panTo(view: Viewport, cell: number): void {
  const [layout, { scale, x, y }] = [view.layout.peek(), view.zoom.peek()];
  if (!layout) return;
  const centre = centreOf(layout, cell);
  const shown = {
    x: x + (centre.x - (layout.columns * layout.tile.width) / 2) * scale,
    y: y + (centre.y - (layout.rows * layout.tile.height) / 2) * scale,
  };
  zoomBy(view, 1, shown, MIDDLE);
}
