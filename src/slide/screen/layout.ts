import type { Size } from '../../lib/geometry.ts';

export interface Box extends Size {
  x: number;
  y: number;
}

/** The board, and what stands beside it: the original during play, and then the ending. */
export interface Layout {
  board: Box;
  aside?: Box;
}

/** Around everything; the board's rim is drawn in it. */
const MARGIN = 10;
const BETWEEN = 16;
const LARGEST_BOARD = 900;
/** The long side of an original worth looking at. */
const SMALLEST_ORIGINAL = 104;
/** A room this large each way can spare some of the board for the original. */
const TABLET = 560;
const TABLET_SHARE = 0.3;
/** In a short room its styles set it in two columns. */
const ENDING = { width: 340, height: 480, shortRoom: 600, mostShare: 0.72, leastPicture: 72 };

export function boardAlone(room: Size, aspect: number): Layout {
  const inner = within(room);
  return { board: centre(fit(inner, aspect), inner) };
}

/** Undefined on a screen so small that the original must lie over the board. */
export function withOriginal(room: Size, aspect: number): Layout | undefined {
  const inner = within(room);
  const board = fit(inner, aspect);
  const along = inner.width - board.width > inner.height - board.height ? 'width' : 'height';
  const tablet = Math.min(room.width, room.height) >= TABLET;
  const spare = Math.max(inner[along] - board[along] - BETWEEN, tablet ? inner[along] * TABLET_SHARE : 0);
  const original = fit({ ...inner, [along]: Math.min(spare, board[along] * 0.7) }, aspect);
  if (Math.max(original.width, original.height) < SMALLEST_ORIGINAL) return undefined;
  // Above the board, which is then nearer the thumb.
  return share(inner, aspect, original, along, along === 'height');
}

/** The ending gets the `height` that it needs, for as long as something is left of the picture. */
export function withEnding(room: Size, aspect: number, height = ENDING.height): Layout {
  const inner = within(room);
  if (room.width > room.height) {
    const width = room.height <= ENDING.shortRoom ? 2 * ENDING.width : ENDING.width;
    return share(
      inner,
      aspect,
      { width: Math.min(width, inner.width * ENDING.mostShare), height: inner.height },
      'width',
    );
  }
  const most = inner.height - BETWEEN - ENDING.leastPicture;
  return share(
    inner,
    aspect,
    { width: Math.min(inner.width, ENDING.width * 1.4), height: Math.min(height, most) },
    'height',
  );
}

/** Sets the board and `aside` in a line, in the middle of the room. */
function share(room: Box, aspect: number, aside: Size, along: keyof Size, asideFirst = false): Layout {
  const board = fit({ ...room, [along]: room[along] - aside[along] - BETWEEN }, aspect);
  const axis = along === 'width' ? 'x' : 'y';
  const shift = (size: Size, by: number): Box => {
    const box = centre(size, room);
    return { ...box, [axis]: Math.round(box[axis] + ((asideFirst ? -1 : 1) * by) / 2) };
  };
  return { board: shift(board, -aside[along] - BETWEEN), aside: shift(aside, board[along] + BETWEEN) };
}

function within({ width, height }: Size): Box {
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

function fit(room: Size, aspect: number): Size {
  const width = Math.max(0, Math.min(room.width, room.height * aspect, LARGEST_BOARD * Math.min(1, aspect)));
  return { width, height: width / aspect };
}

function centre({ width, height }: Size, room: Box): Box {
  const x = Math.round(room.x + (room.width - width) / 2);
  return { x, y: Math.round(room.y + (room.height - height) / 2), width, height };
}
