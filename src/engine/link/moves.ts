import { type Board, type EMPTY, type ICE, MAX_CELLS, MAX_FACES, type Move } from './board.ts';

// The loops below spell out `EMPTY` and `ICE`, checked by their types: reading an import on every use is slower.

/** A move as one small integer, so that a search allocates nothing to list it. */
export type MoveCode = number;
export const encode = (a: number, b: number): MoveCode => (a < b ? (a << 9) | b : (b << 9) | a);
export const decode = (code: MoveCode): Move => [code >> 9, code & 511];

// Scratch space, refilled by every scan. Places count from the ring, so a line of 30 cells fills 32 bits.
const rowMasks = new Int32Array(32);
const columnMasks = new Int32Array(32);
const lastOfFace = new Int32Array(MAX_FACES);
// These three are indexed by spot, which is 32 × y + x.
const earlier = new Int32Array(1024);
const reachX = new Int32Array(1024);
const reachY = new Int32Array(1024);
const found = new Int32Array((MAX_CELLS * MAX_CELLS) / 2);

export function hasMove(board: Board): boolean {
  return scan(board, 1) > 0;
}

/** Every legal move once, in reading order. */
export function listMoves(board: Board): Move[] {
  return Array.from(moveCodes(board).sort(), decode);
}

/** Every legal move once, in no particular order. The next scan overwrites them. */
export function moveCodes(board: Board): Int32Array {
  return found.subarray(0, scan(board, found.length));
}

/** Writes up to `limit` moves into `found` and counts them. Touching pairs come first: they need no path. */
function scan(board: Board, limit: number): number {
  const { columns, rows, cells } = board;
  const ice: typeof ICE = 64;
  let count = 0;
  for (let x = 1; x <= columns + 1; x++) columnMasks[x] = 0;
  for (let y = 1, start = 0; y <= rows; y++, start += columns) {
    const row = occupied(cells, start, columns);
    rowMasks[y] = row;
    for (let rest = row; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      const cell = start + x - 1;
      const face = cells[cell];
      columnMasks[x] |= 1 << y;
      if (face < 0 || face >= ice) continue;
      lastOfFace[face] = 0;
      if (x > 1 && face === cells[cell - 1]) {
        found[count] = ((cell - 1) << 9) | cell;
        if (++count === limit) return count;
      }
      if (y > 1 && face === cells[cell - columns]) {
        found[count] = ((cell - columns) << 9) | cell;
        if (++count === limit) return count;
      }
    }
  }
  rowMasks[rows + 1] = 0;
  return scanApart(board, count, limit);
}

/** Adds the pairs that do not touch. Only a tile with a free side can be in one. */
function scanApart({ columns, rows, cells }: Board, start: number, limit: number): number {
  const ice: typeof ICE = 64;
  let count = start;
  for (let y = 1; y <= rows; y++) {
    const row = rowMasks[y];
    if (row === 0) continue;
    const enclosed = (row << 1) & (row >> 1) & rowMasks[y - 1] & rowMasks[y + 1];
    for (let rest = row & ~enclosed; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      const cell = (y - 1) * columns + x - 1;
      const face = cells[cell];
      if (face < 0 || face >= ice) continue;
      const spot = (y << 5) | x;
      const across = reach(row, x);
      const down = reach(columnMasks[x], y);
      const last = lastOfFace[face];
      for (let twin = last; twin !== 0; twin = earlier[twin]) {
        const linked =
          bridges(columnMasks, across & reachX[twin], y, twin >> 5) ||
          bridges(rowMasks, down & reachY[twin], x, twin & 31);
        if (!linked || twin === spot - 1 || twin === spot - 32) continue;
        found[count] = ((((twin >> 5) - 1) * columns + (twin & 31) - 1) << 9) | cell;
        if (++count === limit) return count;
      }
      reachX[spot] = across;
      reachY[spot] = down;
      earlier[spot] = last;
      lastOfFace[face] = spot;
    }
  }
  return count;
}

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** A row's mask, five cells at a time and without a branch: on a nearly cleared board, this is most of the work. */
const occupied = (cells: readonly number[], start: number, columns: number): number => {
  const empty: typeof EMPTY = -1;
  let mask = 0;
  let cell = start + columns - 1;
  for (; cell >= start + 4; cell -= 5) {
    mask =
      (mask << 5) |
      (+(cells[cell] !== empty) << 4) |
      (+(cells[cell - 1] !== empty) << 3) |
      (+(cells[cell - 2] !== empty) << 2) |
      (+(cells[cell - 3] !== empty) << 1) |
      +(cells[cell - 4] !== empty);
  }
  for (; cell >= start; cell--) mask = (mask << 1) | +(cells[cell] !== empty);
  return mask << 1;
};

/** The places along a line that a tile at `place` can see, its own included. */
const reach = (line: number, place: number): number => {
  const after = line & (-2 << place);
  const before = line & ~(-1 << place);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
};

/** Whether one of the `shared` lines is free strictly between two places, to be a path's middle segment. */
const bridges = (lines: Int32Array, shared: number, from: number, to: number): boolean => {
  if (shared === 0) return false;
  const between = ((-1 << from) ^ (-1 << to)) & ~((1 << from) | (1 << to));
  for (let rest = shared; rest !== 0; rest &= rest - 1) {
    if ((lines[lowestBit(rest)] & between) === 0) return true;
  }
  return false;
};
