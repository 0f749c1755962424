import { prefersReducedMotion } from '../../platform/screen.ts';
import { centreOf, type Layout, middleOf } from './layout.ts';

const SWIRL_MS = 460;
/** How far the rim of the whirlpool lags behind its eye. */
const LAG_MS = 90;

let whirling: Animation[] = [];

/** For a player who does not wait, and must see what is under the finger. */
export function stopSwirl(): void {
  for (const animation of whirling) animation.cancel();
  whirling = [];
}

/** Whirls the pictures once round the middle of the board. Their cells stay where they are, under the finger. */
export function swirl(board: Element, layout: Layout): void {
  // Hundreds of tiles, each in a layer of its own, would stall a phone.
  if (prefersReducedMotion() || layout.zoomable) {
    board.querySelector('[data-board]')?.animate({ opacity: [0.5, 1] }, 300);
    return;
  }
  const middle = middleOf(layout);
  const rim = Math.hypot(middle.x, middle.y);
  // Small enough for the corners to turn within the board.
  const tight = Math.min(middle.x, middle.y) / rim;
  for (const cell of board.querySelectorAll<HTMLElement>('[data-cell]')) {
    const centre = centreOf(layout, Number(cell.dataset.cell));
    const [x, y] = [middle.x - centre.x, middle.y - centre.y];
    const turned = (turns: number, scale: number): string =>
      `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${scale}) translate(${-x}px, ${-y}px)`;
    const animation = cell.firstElementChild?.animate(
      {
        transform: [turned(0, 1), turned(0.15, tight), turned(0.85, tight), turned(1, 1)],
        offset: [0, 0.2, 0.8, 1],
      },
      {
        duration: SWIRL_MS,
        delay: (LAG_MS * Math.hypot(x, y)) / rim,
        easing: 'cubic-bezier(0.3, 0, 0.4, 1)',
      },
    );
    if (animation) whirling.push(animation);
  }
}
