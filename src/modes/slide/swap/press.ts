import type { Point } from '../../../lib/geometry.ts';
import { cellAt, cellElements, stepFrom } from '../../../slide/board/cells.ts';
import { ARROWS } from '../../../ui/keys.ts';
import { onBareClick, trackPointers } from '../../../ui/pointers.ts';
import { watchForTremor } from '../../../ui/tremor.ts';
import type { SwapGame } from './game.ts';

/** How far a small finger may wander, in pixels, and still be tapping. */
const SLOP = 16;

/** The cell under a finger, and whether lifting the finger there puts its piece down. */
interface Grip {
  cell: number;
  putsDown: boolean;
}

/** Two pieces swap by a tap on each, a drag from one to the other, or keys. Returns the way to stop. */
export function handleInput(element: HTMLElement, game: SwapGame): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const isTremor = watchForTremor();
  // By place and not by target: a piece that is dragged or gliding is not over its cell.
  const cellUnder = ({ x, y }: Point): number | undefined => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return cellAt(
      game.grid,
      Math.floor(((y - top) / height) * game.grid.rows),
      Math.floor(((x - left) / width) * game.grid.columns),
    );
  };
  const cellOf = ({ target }: Event): number =>
    cellElements(element).findIndex((cell) => target instanceof Node && cell.contains(target));

  trackPointers<Grip | undefined>(
    element,
    {
      slop: SLOP,
      press(event) {
        const cell = cellUnder({ x: event.clientX, y: event.clientY });
        if (cell === undefined) return undefined;
        const repeated = isTremor(cell, event.timeStamp);
        const held = game.selected.peek() === cell;
        if (!held && !repeated) game.tap(cell);
        return game.selected.peek() === cell ? { cell, putsDown: held && !repeated } : undefined;
      },
      move({ held, from, at, dragged }) {
        if (held && dragged && game.selected.peek() === held.cell)
          cellElements(element)[held.cell].style.transform =
            `translate(${at.x - from.x}px, ${at.y - from.y}px)`;
      },
      release({ held, at, dragged }, { type }) {
        if (!held) return;
        const target = cellUnder(at);
        const holding = type === 'pointerup' && game.selected.peek() === held.cell;
        if (holding && dragged && target !== undefined && target !== held.cell)
          game.swap([held.cell, target]);
        else if (holding && !dragged && held.putsDown) game.tap(held.cell);
        cellElements(element)[held.cell].style.transform = '';
      },
    },
    signal,
  );
  onBareClick(element, (event) => cellOf(event) >= 0 && game.tap(cellOf(event)), signal);
  // Otherwise the tap that ends a game would go on to click whatever has appeared under it.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  element.addEventListener(
    'keydown',
    (event) => {
      const [cell, arrow] = [cellOf(event), ARROWS[event.key]];
      if (cell < 0 || !(arrow || event.key === 'Enter' || event.key === ' ')) return;
      event.preventDefault();
      if (arrow) cellElements(element)[stepFrom(game.grid, cell, ...arrow) ?? cell].focus();
      else if (!event.repeat) game.tap(cell);
    },
    { signal },
  );
  return () => listening.abort();
}
