import type { ReadonlySignal } from '@preact/signals';
import type { Point } from '../../engine/link/rules.ts';
import { prefersReducedMotion } from '../../platform/screen.ts';
import type { Cues } from '../../play/cues.ts';
import type { LinkCue } from '../cue.ts';
import { NO_TILE } from '../position.ts';
import { cellElement } from './cell.tsx';
import { centreOf, type Layout, placeOf } from './layout.ts';
import type { Placement } from './view.ts';

/** The wait lets the pair pop before its neighbours close over it. */
const GLIDE: KeyframeAnimationOptions = {
  id: 'glide',
  delay: 90,
  duration: 200,
  easing: 'ease-out',
  fill: 'backwards',
};
/** Not by `transform`, which a glide may be using. */
const SHAKE = [0, -4, 4, -3, 3, 0].map((x) => ({ left: `${x}px` }));
/** Small, so that a board can be read and played from its first frame. */
const LANDING = { transform: ['translateY(-12%) scale(0.94)', 'translateY(3%) scale(1.05, 0.95)', 'none'] };
const [LANDING_MS, WAVE_MS] = [190, 150];

/**
 * Moves the cells' elements after their tiles have moved, until the returned function is called.
 * The board is already settled, so input never waits for this.
 */
export function followTiles(
  grid: HTMLElement,
  layout: Layout,
  position: ReadonlySignal<Placement>,
  cues?: Cues<LinkCue>,
): () => void {
  let before = position.peek().tiles;
  const stopGliding = position.subscribe(({ tiles }) => {
    if (tiles !== before && !prefersReducedMotion()) glide(grid, layout, before, tiles);
    before = tiles;
  });
  const stopReacting = cues?.listen((cue) => {
    const shaken = cue.type === 'refuse' ? cue.move : cue.type === 'frozen' ? [cue.cell] : [];
    for (const cell of shaken) shake(cellElement(grid, cell));
  });
  return () => {
    stopGliding();
    stopReacting?.();
  };
}

export function shake(cell: HTMLElement | null): void {
  if (!prefersReducedMotion()) cell?.animate(SHAKE, 280);
}

function glide(grid: HTMLElement, layout: Layout, before: readonly number[], after: readonly number[]): void {
  const origins = new Map(before.map((tile, cell) => [tile, cell]));
  const trips: { cell: number; offset: Point }[] = [];
  after.forEach((tile, cell) => {
    const origin = origins.get(tile);
    if (tile === NO_TILE || origin === undefined || origin === cell) return;
    const [from, to] = [centreOf(layout, origin), centreOf(layout, cell)];
    const lag = lagOf(cellElement(grid, origin));
    trips.push({ cell, offset: { x: from.x + lag.x - to.x, y: from.y + lag.y - to.y } });
  });
  // Only now, since each trip starts from where an earlier one had got to.
  for (const { cell, offset } of trips) {
    const start = `translate(${offset.x}px, ${offset.y}px)`;
    const element = cellElement(grid, cell);
    for (const old of element?.getAnimations() ?? []) old.cancel();
    element?.animate({ transform: [start, 'none'] }, GLIDE);
  }
}

function lagOf(element: HTMLElement | null): Point {
  if (!element?.getAnimations().some(({ id }) => id === GLIDE.id)) return { x: 0, y: 0 };
  const { e, f } = new DOMMatrix(getComputedStyle(element).transform);
  return { x: e, y: f };
}

/** Lands a new board in a wave from its corner. Only the pictures move: their cells stay whole under the finger. */
export function deal(grid: HTMLElement, layout: Layout): void {
  if (prefersReducedMotion() || layout.zoomable) return;
  for (const cell of grid.querySelectorAll<HTMLElement>('[data-cell]')) {
    const { x, y } = placeOf(layout, Number(cell.dataset.cell));
    const delay = (WAVE_MS * (x + y)) / (layout.columns + layout.rows);
    cell.firstElementChild?.animate(LANDING, { duration: LANDING_MS, delay, fill: 'backwards' });
  }
}
