import { type Board, GAP } from '../../engine/slide/rules.ts';
import { prefersReducedMotion } from '../../platform/screen.ts';
import { cellElements, placeOf } from './cells.ts';

const GLIDE = { duration: 110, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };

/**
 * Brings every piece to rest from wherever it is seen now: in its old cell, under a finger, or still gliding.
 * Elements stay in their cells, for the screen reader's sake, and change the piece that they show.
 */
export function glide(element: HTMLElement, before: Board, after: Board): void {
  const cells = cellElements(element);
  const width = element.clientWidth / after.columns;
  const height = element.clientHeight / after.rows;
  const unsettled = [...cells.keys()].filter(
    (cell) => before.cells[cell] !== after.cells[cell] || cells[cell].style.transform,
  );
  const offsets = unsettled.map((cell) => new DOMMatrix(getComputedStyle(cells[cell]).transform));
  for (const cell of unsettled) {
    cells[cell].style.transform = '';
    for (const animation of cells[cell].getAnimations()) animation.cancel();
  }
  if (prefersReducedMotion()) return;
  for (const [index, cell] of unsettled.entries()) {
    const piece = before.cells[cell];
    if (piece === GAP) continue;
    const target = after.cells.indexOf(piece);
    const [from, to] = [placeOf(before, cell), placeOf(after, target)];
    const x = (from.column - to.column) * width + offsets[index].e;
    const y = (from.row - to.row) * height + offsets[index].f;
    cells[target].animate({ transform: [`translate(${x}px, ${y}px)`, 'none'] }, GLIDE);
  }
}
