// Tiles that carry words take whatever shape their words need.

import type { Grid, Size } from '../../../lib/geometry.ts';
import { type Layout, RING } from '../../../link/board/layout.ts';
import { fitText, type Measure } from './fit.ts';

const LARGEST_TILE = { width: 220, height: 132 };
const SMALLEST_TILE = 44;
/** In widths. The second is for words that need the lines. */
const MOST_TALL = { usual: 1.1, needed: 1.6 };
const GROWTH = 6;
/** Larger text makes a layout no better. */
const AMPLE_TEXT = 24;
const BROKEN_WORD = 12;

/** What is to go on a board's tiles. */
export interface Writing {
  texts: readonly string[];
  measure: Measure;
}

export interface Tiling {
  tile: Size;
  /** The size of the smallest text, or less for each word that is cut across lines. 0 where one does not fit at all. */
  ease: number;
}

/** The largest tiles with which a grid fits a room. */
export function tileGrid({ columns, rows }: Grid, room: Size, writing: Writing): Tiling {
  const share = (length: number, count: number, most: number): number =>
    Math.floor(Math.min(most, (length - 2 * RING) / count));
  const width = share(room.width, columns, LARGEST_TILE.width);
  const [usual, tall] = [
    Math.min(LARGEST_TILE.height, width * MOST_TALL.usual),
    width * MOST_TALL.needed,
  ].map((most) => {
    const tile = { width, height: share(room.height, rows, most) };
    return { tile, ease: easeOf(tile, writing) };
  });
  return usual.ease === 0 && tall.ease > 0 ? tall : usual;
}

/** Where the words fit neither way up, the board is larger than its room, and is dragged about. */
export function layOutWords(board: Grid, room: Size, writing: Writing, keepsUpright: boolean): Layout {
  const lying = { columns: board.rows, rows: board.columns };
  const [upright, other] = [tileGrid(board, room, writing), tileGrid(lying, room, writing)];
  const turned = keepsUpright ? upright.ease === 0 && other.ease > 0 : other.ease > upright.ease;
  const [{ columns, rows }, { tile: fitting, ease }] = turned ? [lying, other] : [board, upright];
  const tile = ease > 0 ? fitting : grown(fitting, writing);
  const laneIn = (spare: number): number => Math.max(RING / 2, Math.min(24, (spare - RING) / 2));
  const lane = { x: laneIn(room.width - columns * tile.width), y: laneIn(room.height - rows * tile.height) };
  return { turned, columns, rows, tile, lane, zoomable: ease === 0 };
}

export function isUnbroken({ ease }: Tiling): boolean {
  return ease > BROKEN_WORD;
}

function grown(from: Size, { texts, measure }: Writing): Size {
  // The widest first, since a step ends at the first that does not fit.
  const writing = { measure, texts: [...texts].sort((a, b) => measure(b) - measure(a)) };
  const tile = { width: Math.max(from.width, SMALLEST_TILE), height: Math.max(from.height, SMALLEST_TILE) };
  // One character can be wider than any tile, and must not keep this going.
  while (easeOf(tile, writing) === 0 && tile.width < 4 * LARGEST_TILE.width)
    tile[tile.width < 1.5 * tile.height ? 'width' : 'height'] += GROWTH;
  return tile;
}

function easeOf(tile: Size, { texts, measure }: Writing): number {
  if (Math.min(tile.width, tile.height) < SMALLEST_TILE) return 0;
  let [smallest, broken] = [AMPLE_TEXT, 0];
  for (const text of texts) {
    const fitted = fitText(text, tile, measure);
    if (!fitted) return 0;
    smallest = Math.min(smallest, fitted.size);
    if (fitted.broken) broken++;
  }
  return broken > 0 ? BROKEN_WORD / broken : smallest;
}
