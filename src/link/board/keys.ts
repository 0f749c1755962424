import { faceOf, isTile } from '../../engine/link/rules.ts';
import { clamp } from '../../lib/geometry.ts';
import { ARROWS, isShortcut } from '../../ui/keys.ts';
import { cellElement, cellOf } from './cell.tsx';
import { cellAt, type Layout, placeOf } from './layout.ts';
import type { BoardView } from './view.ts';
import { panTo } from './zoom.ts';

/** As the player sees them, whichever way the board is turned. */
const STEPS: typeof ARROWS = {
  ...ARROWS,
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Set by a grid that leaves with the focus, for one that takes its place. */
let focusLeft = false;

/** Lets the keyboard play the grid, until the returned function is called. */
export function handleKeys(
  grid: HTMLElement,
  view: BoardView,
  layout: Layout,
  press: (cell: number) => void,
): () => void {
  const listening = new AbortController();
  const goTo = (cell: number): void => {
    cellElement(grid, cell)?.focus({ preventScroll: true });
    panTo(view, cell);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = view.cursor.peek();
    const step = STEPS[event.key];
    if (step) goTo(stepFrom(layout, cell, step));
    else if (isShortcut(event, 'n')) goTo(nextTwin(view, layout));
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) press(cell);
    event.preventDefault();
  };
  const onFocus = (event: FocusEvent): void => {
    view.cursor.value = cellOf(event) ?? view.cursor.peek();
  };
  // A pause or an ending leaves the focus nowhere.
  const onStrayKey = ({ key, target }: KeyboardEvent): void => {
    if (ARROWS[key] && target === document.body) goTo(view.cursor.peek());
  };
  addEventListener('keydown', onStrayKey, { signal: listening.signal });
  grid.addEventListener('keydown', onKey, { signal: listening.signal });
  grid.addEventListener('focusin', onFocus, { signal: listening.signal });
  if (focusLeft && document.activeElement === document.body) goTo(view.cursor.peek());
  focusLeft = false;
  return () => {
    listening.abort();
    focusLeft ||= grid.contains(document.activeElement);
  };
}

export function stepFrom(layout: Layout, cell: number, [right, down]: readonly [number, number]): number {
  const { x, y } = placeOf(layout, cell);
  return cellAt(layout, clamp(x + right, 0, layout.columns - 1), clamp(y + down, 0, layout.rows - 1));
}

/** In reading order: the next tile of the selected face, else of the hinted pair, else like the one at the cursor. */
function nextTwin({ position, marks, cursor }: BoardView, layout: Layout): number {
  const { cells } = position.peek().board;
  const { selected, lit, secret } = marks.peek();
  const pair = lit?.pair;
  const model = cells[selected ?? cursor.peek()];
  const followsHint = pair && (selected === undefined || pair.includes(selected));
  const wanted = (cell: number): boolean =>
    followsHint
      ? pair.includes(cell)
      : isTile(cells[cell]) && (secret || !isTile(model) || faceOf(cells[cell]) === faceOf(model));
  const order = cells.map((_, index) =>
    cellAt(layout, index % layout.columns, Math.floor(index / layout.columns)),
  );
  const next = order.indexOf(cursor.peek()) + 1;
  return [...order.slice(next), ...order.slice(0, next)].find(wanted) ?? cursor.peek();
}
