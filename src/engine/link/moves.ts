import { type Board, ICE as FROZEN, MAX_CELLS, MAX_FACES, type Move, EMPTY as NO_TILE } from './board.ts';

// Local copies: an imported binding is read anew on every use, which shows in these loops.
const EMPTY = NO_TILE;
const ICE = FROZEN;

/** A move as one small integer, so that a search allocates nothing to list it. */
export type MoveCode = number;
export const encode = (a: number, b: number): MoveCode => (a < b ? (a << 9) | b : (b << 9) | a);
export const decode = (code: MoveCode): Move => [code >> 9, code & 511];

// Scratch space, refilled by every scan. Places count from the ring, so a line of 30 cells fills 32 bits.
const rowMasks = new Int32Array(32);
const columnMasks = new Int32Array(32);
const lastOfFace = new Int32Array(MAX_FACES);
const earlier = new Int32Array(MAX_CELLS);
const placeX = new Int32Array(MAX_CELLS);
const placeY = new Int32Array(MAX_CELLS);
const reachX = new Int32Array(MAX_CELLS);
const reachY = new Int32Array(MAX_CELLS);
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

/** Writes up to `limit` moves into `found` and counts them. Touching pairs come first: they need no masks. */
function scan(board: Board, limit: number): number {
  const { columns, rows, cells } = board;
  let count = 0;
  for (let x = 0; x <= columns + 1; x++) columnMasks[x] = 0;
  for (let y = 1, cell = 0; y <= rows; y++) {
    let mask = 0;
    let left = EMPTY;
    for (let x = 1; x <= columns; x++, cell++) {
      const value = cells[cell];
      if (value !== EMPTY) {
        mask |= 1 << x;
        columnMasks[x] |= 1 << y;
        if (value === left && value >= 0 && value < ICE) {
          found[count] = ((cell - 1) << 9) | cell;
          if (++count === limit) return count;
        }
        if (y > 1 && value === cells[cell - columns] && value >= 0 && value < ICE) {
          found[count] = ((cell - columns) << 9) | cell;
          if (++count === limit) return count;
        }
      }
      left = value;
    }
    rowMasks[y] = mask;
  }
  rowMasks[rows + 1] = 0;
  return scanApart(board, count, limit);
}

/** Adds the pairs that do not touch. Only a tile with a free side can be in one. */
function scanApart({ columns, rows, cells }: Board, start: number, limit: number): number {
  let count = start;
  for (let face = 0; face < MAX_FACES; face++) lastOfFace[face] = -1;
  for (let y = 1; y <= rows; y++) {
    const row = rowMasks[y];
    const enclosed = (row << 1) & (row >> 1) & rowMasks[y - 1] & rowMasks[y + 1];
    for (let rest = row & ~enclosed; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      const cell = (y - 1) * columns + x - 1;
      const face = cells[cell];
      if (face < 0 || face >= ICE) continue;
      const across = reach(row, x);
      const down = reach(columnMasks[x], y);
      for (let twin = lastOfFace[face]; twin >= 0; twin = earlier[twin]) {
        const sharedX = across & reachX[twin];
        const sharedY = down & reachY[twin];
        if ((sharedX | sharedY) === 0 || Math.abs(x - placeX[twin]) + y - placeY[twin] === 1) continue;
        if (bridges(columnMasks, sharedX, y, placeY[twin]) || bridges(rowMasks, sharedY, x, placeX[twin])) {
          found[count] = (twin << 9) | cell;
          if (++count === limit) return count;
        }
      }
      placeX[cell] = x;
      placeY[cell] = y;
      reachX[cell] = across;
      reachY[cell] = down;
      earlier[cell] = lastOfFace[face];
      lastOfFace[face] = cell;
    }
  }
  return count;
}

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** The places along a line that a tile at `place` can see, its own included. */
function reach(line: number, place: number): number {
  const after = line & (-2 << place);
  const before = line & ~(-1 << place);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
}

/** Whether one of the `shared` lines is free strictly between two places, to be a path's middle segment. */
function bridges(lines: Int32Array, shared: number, from: number, to: number): boolean {
  const between = ((-1 << from) ^ (-1 << to)) & ~((1 << from) | (1 << to));
  for (let rest = shared; rest !== 0; rest &= rest - 1) {
    if ((lines[lowestBit(rest)] & between) === 0) return true;
  }
  return false;
}
