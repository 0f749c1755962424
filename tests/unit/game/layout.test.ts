import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cellAt,
  centreOf,
  drawPath,
  layOut,
  placeOf,
  RING,
  UPRIGHT_FROM,
} from '../../../src/link/board/layout.ts';

const PHONE = { width: 390, height: 670 };

test('any board fits any room, and every cell has one place, which its path points share', () => {
  const side = fc.integer({ min: 1, max: 30 });
  const length = fc.integer({ min: 200, max: 1400 });
  fc.assert(
    fc.property(side, side, length, length, fc.nat(), (columns, rows, width, height, chance) => {
      const layout = layOut({ columns, rows }, { width, height });
      expect(layout.columns * layout.tile.width + 2 * RING).toBeLessThanOrEqual(width);
      expect(layout.rows * layout.tile.height + 2 * RING).toBeLessThanOrEqual(height);
      const cell = chance % (columns * rows);
      const { x, y } = placeOf(layout, cell);
      expect(cellAt(layout, x, y)).toBe(cell);
      const point = { x: cell % columns, y: Math.floor(cell / columns) };
      expect(drawPath(layout, [point])).toEqual([centreOf(layout, cell)]);
    }),
    { seed: 3 },
  );
});

test('a board is turned only where that is worth it', () => {
  expect(layOut({ columns: 16, rows: 9 }, PHONE).turned).toBe(true);
  expect(layOut({ columns: 4, rows: 2 }, PHONE).turned).toBe(false);
  expect(layOut({ columns: 9, rows: 6 }, PHONE).turned).toBe(true);
  expect(layOut({ columns: 9, rows: 6 }, PHONE, true).turned).toBe(false);
});

test.each([
  { width: 850, height: 768 },
  { width: 1000, height: 820 },
])('a tall picture lies down to use the width of a tablet, $width px', (room) => {
  for (const rows of [12, 14, 16]) {
    const { columns, tile } = layOut({ columns: 9, rows }, room, UPRIGHT_FROM.pictorial);
    expect(columns * tile.width).toBeGreaterThan(0.95 * room.width);
  }
});

test('a wide picture stays upright on a phone, though turning would gain a little', () => {
  expect(layOut({ columns: 9, rows: 8 }, PHONE).turned).toBe(true);
  expect(layOut({ columns: 9, rows: 8 }, PHONE, UPRIGHT_FROM.pictorial).turned).toBe(false);
});

test('a tall board of large tiles lies down on a tablet too', () => {
  expect(layOut({ columns: 6, rows: 9 }, { width: 850, height: 768 }).turned).toBe(true);
});

test('a path round the outside keeps clear of the tiles where there is room, and stays in the room', () => {
  const layout = layOut({ columns: 4, rows: 4 }, PHONE);
  const [above, beside] = drawPath(layout, [
    { x: 0, y: -1 },
    { x: -1, y: 0 },
  ]);
  expect(above.y).toBeLessThan(-layout.tile.width / 3);
  expect(beside.x).toBe(-RING / 2);
});
