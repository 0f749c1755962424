import { type Board, isTile, type Move, type Point } from '../../engine/link/rules.ts';
import { centreOf, type Layout } from './layout.ts';

/** Where to write of a pair that has gone: its two cells or, where a drift has filled them, the nearest with no tile. */
export function vacanciesOf(pair: Move, board: Board, layout: Layout): Point[] {
  const vacant = [...board.cells.keys()].filter((cell) => !isTile(board.cells[cell]));
  const spots = vacant.map((cell) => centreOf(layout, cell));
  return pair.map((cell) => {
    const from = centreOf(layout, cell);
    const distances = spots.map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
    return spots.splice(distances.indexOf(Math.min(...distances)), 1)[0];
  });
}
