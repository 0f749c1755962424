import type { Size } from '../../lib/geometry.ts';

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Layout {
  board: Box;
  /** Left out where the room has none to spare. */
  thumbnail?: Box;
}

/** Around everything; the board's tray is drawn in it. */
const MARGIN = 10;
const LARGEST_BOARD = 900;
/** A room this large each way is a tablet's. */
const TABLET = 560;
/** The least room worth a thumbnail, its longest side, and the least space between it and the board. */
const THUMBNAIL = { phone: { least: 52, most: 150 }, tablet: { least: 140, most: 300 }, between: 18 };
/** Where there is room, the thumbnail stands this far from the board. */
const AIRY = 36;

export function boardAlone(room: Size, aspect: number): Layout {
  const inner = within(room);
  return { board: centre(fit(inner, aspect), inner) };
}

/** Only an upright tablet gives up any of its board. One on its side has a rail to put the thumbnail in. */
export function withThumbnail(room: Size, aspect: number): Layout {
  const inner = within(room);
  const tablet = Math.min(room.width, room.height) >= TABLET;
  const { least, most } = THUMBNAIL[tablet ? 'tablet' : 'phone'];
  const { between } = THUMBNAIL;
  const whole = fit(inner, aspect);
  const along = inner.width - whole.width > inner.height - whole.height ? 'width' : 'height';
  const spare = Math.max(
    inner[along] - whole[along] - between,
    tablet && room.height > room.width ? least : 0,
  );
  if (spare < least) return boardAlone(room, aspect);

  const thumbnail = fit({ width: most, height: most, [along]: Math.min(spare, most) }, aspect);
  const board = fit({ ...inner, [along]: inner[along] - thumbnail[along] - between }, aspect);
  const gap = Math.min(AIRY, between + (inner[along] - board[along] - thumbnail[along] - between) / 2);
  // The thumbnail is above the board, which is then nearer the thumb, or on its right.
  const [axis, way] = along === 'width' ? (['x', 1] as const) : (['y', -1] as const);
  const shift = (size: Size, by: number): Box => {
    const box = centre(size, inner);
    return { ...box, [axis]: Math.round(box[axis] + (way * by) / 2) };
  };
  return { board: shift(board, -thumbnail[along] - gap), thumbnail: shift(thumbnail, board[along] + gap) };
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
