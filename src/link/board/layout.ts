import type { Point } from '../../engine/link/rules.ts';
import { clamp, type Grid, type Size } from '../../lib/geometry.ts';

/** The least gutter that paths leave the board by, in pixels. */
export const RING = 8;
/** How far outside the board a path runs where there is room, in tiles. */
const LANE = 0.4;
const MAX_TILE = 112;
const MAX_TALL = 1.3;
const MAX_WIDE = 1.2;
/** Below this a tile is too small to hit without zooming. */
const MIN_TAPPABLE = 30;
const WORTH_TURNING = 1.08;

/** How a board lies on the screen. Columns and rows are as the player sees them. */
export interface Layout {
  turned: boolean;
  columns: number;
  rows: number;
  tile: Size;
  /** How far outside the tiles a path runs, at the sides and at the top and bottom. */
  lane: Point;
  zoomable: boolean;
}

/** How ready a board is to be transposed: it stays upright where its tiles are then at least this large. */
export const UPRIGHT_FROM = {
  /** Larger tiles gain nothing by turning. */
  plain: 80,
  /** A picture made of tiles is worth some room. */
  pictorial: 40,
  /** The player chose its columns and rows. */
  chosen: MIN_TAPPABLE,
  always: 0,
};

/** The largest tiles that fit the room, transposing the board where that helps. */
export function layOut(
  board: Grid,
  room: Size,
  uprightFrom = UPRIGHT_FROM.plain,
  largest = MAX_TILE,
): Layout {
  const upright = fit(board.columns, board.rows, room, false, largest);
  const turned = fit(board.rows, board.columns, room, true, largest);
  const side = smallerSide(upright.tile);
  // Neither large tiles nor a picture are worth half of a wide room.
  const lying =
    uprightFrom >= UPRIGHT_FROM.pictorial && room.width > room.height && board.rows > board.columns;
  if (side >= (uprightFrom * largest) / MAX_TILE && !lying) return upright;
  return smallerSide(turned.tile) > side * WORTH_TURNING ? turned : upright;
}

export function cellAt({ turned, columns, rows }: Layout, column: number, row: number): number {
  return turned ? column * rows + row : row * columns + column;
}

/** The column and row that a cell is drawn in. */
export function placeOf({ turned, columns, rows }: Layout, cell: number): Point {
  if (turned) return { x: Math.floor(cell / rows), y: cell % rows };
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/** The middle of a cell, in pixels from the corner of the first tile. */
export function centreOf(layout: Layout, cell: number): Point {
  return toPixels(layout, placeOf(layout, cell));
}

export function middleOf({ columns, rows, tile }: Layout): Point {
  return { x: (columns * tile.width) / 2, y: (rows * tile.height) / 2 };
}

/** A path of the engine's, which may run along the ring, in pixels. */
export function drawPath(layout: Layout, path: readonly Point[]): Point[] {
  return path.map(({ x, y }) => toPixels(layout, layout.turned ? { x: y, y: x } : { x, y }));
}

/** The size of a tile, as the styles read it. */
export function tileSize({ tile }: Layout): Record<string, string> {
  return { '--w': `${tile.width}px`, '--h': `${tile.height}px` };
}

function toPixels({ columns, rows, tile, lane }: Layout, { x, y }: Point): Point {
  const along = (index: number, count: number, size: number, outside: number): number =>
    clamp((index + 0.5) * size, -outside, count * size + outside);
  return { x: along(x, columns, tile.width, lane.x), y: along(y, rows, tile.height, lane.y) };
}

function fit(columns: number, rows: number, room: Size, turned: boolean, largest: number): Layout {
  const share = (length: number, count: number): number => Math.min(largest, (length - 2 * RING) / count);
  const [width, height] = [share(room.width, columns), share(room.height, rows)];
  // Half pixels are whole ones on a phone, which keeps the edges of tiles sharp.
  const snap = (size: number): number => Math.max(1, Math.floor(size * 2) / 2);
  const tile = {
    width: snap(Math.min(width, height * MAX_WIDE)),
    height: snap(Math.min(height, width * MAX_TALL)),
  };
  const zoomable = smallerSide(tile) < MIN_TAPPABLE;
  const laneIn = (spare: number): number =>
    zoomable ? RING / 2 : Math.min(LANE * smallerSide(tile), (spare - RING) / 2);
  const lane = { x: laneIn(room.width - columns * tile.width), y: laneIn(room.height - rows * tile.height) };
  return { turned, columns, rows, tile, lane, zoomable };
}

function smallerSide({ width, height }: Size): number {
  return Math.min(width, height);
}
