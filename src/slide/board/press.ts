import { type Board, GAP, piecesToGap } from '../../engine/slide/rules.ts';
import { clamp } from '../../lib/geometry.ts';
import { cellAt, cellElements, wayToGap } from './cells.ts';
import { glide } from './glide.ts';

interface Grip {
  piece: number;
  x: number;
  y: number;
  at: number;
  /** As it was at the press. */
  board: Board;
  dragged: boolean;
}

/** How far a tap may wander, in pixels. */
const SLOP = 12;
/** A drag settles in the gap past this share of the way; a flick needs only to be quick. */
const SETTLE_SHARE = 0.4;
const FLICK = { ms: 250, pixels: 24 };
/** A finger that has lain this long while another played was only resting. */
const REST_MS = 500;

/** Turns taps and drags into slides, for each pointer by itself. Returns the way to stop. */
export function handlePresses(
  element: HTMLElement,
  board: () => Board,
  slide: (piece: number) => void,
): () => void {
  const grips = new Map<number, Grip>();
  let lastReleaseAt = Number.NEGATIVE_INFINITY;

  /** How far the grip has pulled its piece towards the gap, and how far there is to go. */
  const pull = (grip: Grip, event: PointerEvent): { right: number; down: number; by: number; of: number } => {
    const { right, down } = wayToGap(board(), grip.piece);
    const of = right ? element.clientWidth / board().columns : element.clientHeight / board().rows;
    return {
      right,
      down,
      of,
      by: clamp((event.clientX - grip.x) * right + (event.clientY - grip.y) * down, 0, of),
    };
  };
  const resting = (grip: Grip, event: PointerEvent): boolean =>
    grip.board !== board() && event.timeStamp - grip.at > REST_MS;

  const press = (event: PointerEvent): void => {
    // By place and not by target: a piece still gliding already belongs to its new cell.
    const { left, top, width, height } = element.getBoundingClientRect();
    const now = board();
    const row = Math.floor(((event.clientY - top) / height) * now.rows);
    const cell = cellAt(now, row, Math.floor(((event.clientX - left) / width) * now.columns));
    if (event.button !== 0 || cell === undefined || now.cells[cell] === GAP) return;
    element.setPointerCapture(event.pointerId);
    const { clientX: x, clientY: y, timeStamp: at } = event;
    grips.set(event.pointerId, { piece: now.cells[cell], x, y, at, board: now, dragged: false });
  };

  const drag = (event: PointerEvent): void => {
    const grip = grips.get(event.pointerId);
    if (!grip || resting(grip, event)) return;
    grip.dragged ||= Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > SLOP;
    const { right, down, by } = pull(grip, event);
    const cells = cellElements(element);
    for (const piece of piecesToGap(board(), grip.piece)) {
      cells[board().cells.indexOf(piece)].style.transform = `translate(${by * right}px, ${by * down}px)`;
    }
  };

  const release = (event: PointerEvent): void => {
    lastReleaseAt = event.timeStamp;
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    grips.delete(event.pointerId);
    const { by, of } = pull(grip, event);
    const flicked = event.timeStamp - grip.at < FLICK.ms && by >= FLICK.pixels;
    const meant = !grip.dragged || flicked || by >= of * SETTLE_SHARE;
    if (event.type === 'pointerup' && meant && !resting(grip, event)) slide(grip.piece);
    glide(element, board(), board());
  };

  // A screen reader may press a piece with a click alone.
  const click = (event: MouseEvent): void => {
    const cell = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-cell]') : null;
    if (cell && event.timeStamp - lastReleaseAt > REST_MS) slide(board().cells[Number(cell.dataset.cell)]);
  };

  // A turned screen moves the board under the finger, which would read as a long drag.
  const letGo = (): void => {
    grips.clear();
    glide(element, board(), board());
  };

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', drag, { signal });
  element.addEventListener('pointerup', release, { signal });
  element.addEventListener('pointercancel', release, { signal });
  element.addEventListener('click', click, { signal });
  matchMedia('(orientation: portrait)').addEventListener('change', letGo, { signal });
  return () => listening.abort();
}
