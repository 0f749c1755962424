import type { Shape } from './shape-names.ts';

/**
 * Whether a place is inside a shape. `x` runs from 0 at the vertical midline to 1 at either edge, so every
 * shape is symmetric; `y` runs from −1 at the top to 1 at the bottom.
 */
type Outline = (x: number, y: number) => boolean;

const OUTLINES: Record<Shape, Outline> = {
  full: () => true,
  diamond: (x, y) => x + Math.abs(y) <= 1.13,
  heart: (x, y) =>
    y < -0.3 ? within((x - 0.52) / 0.54, (y + 0.4) / 0.62) : x <= 1.12 - 0.56 * (y + 0.35) ** 2 - 0.05 * y,
  ring: (x, y) => within(x / 1.07, y / 1.07) && !within(x / 0.46, y / 0.46),
  cross: (x, y) => x <= 0.42 || Math.abs(y) <= 0.42,
  pyramid: (x, y) => x <= 0.58 + 0.5 * y,
  hourglass: (x, y) => x <= 0.22 + 0.86 * Math.abs(y),
  islands: (x, y) => x > 0.14 && Math.abs(y) > 0.14,
};

const within = (x: number, y: number): boolean => x * x + y * y <= 1;

/** For each cell, whether the shape covers its centre. A board too small to show the shape is filled. */
export function shapeCells(shape: Shape, columns: number, rows: number): boolean[] {
  const covered = Array.from({ length: columns * rows }, (_, cell) => {
    const x = Math.abs(2 * (cell % columns) + 1 - columns) / columns;
    const y = (2 * Math.floor(cell / columns) + 1 - rows) / rows;
    return OUTLINES[shape](x, y);
  });
  return covered.filter(Boolean).length < 2 ? covered.fill(true) : covered;
}
