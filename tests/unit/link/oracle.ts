// The rules written out the slow and obvious way, sharing no code with the engine.
import { type Board, type Drift, EMPTY, ICE, type Move, STONE } from '../../../src/engine/link/index.ts';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The fewest turns, and then the least length, of a path between two cells, by walking every path. */
export function bestPath({ columns, rows, cells }: Board, a: number, b: number, mostTurns = 2) {
  let best: { turns: number; length: number } | undefined;
  const walk = (x: number, y: number, [dx, dy]: number[], turns: number, length: number): void => {
    if (turns > mostTurns || x < -1 || y < -1 || x > columns || y > rows) return;
    if (x >= 0 && y >= 0 && x < columns && y < rows) {
      const cell = y * columns + x;
      const better = !best || turns < best.turns || (turns === best.turns && length < best.length);
      if (cell === b && better) best = { turns, length };
      if (cells[cell] !== EMPTY) return;
    }
    walk(x + dx, y + dy, [dx, dy], turns, length + 1);
    walk(x + dy, y + dx, [dy, dx], turns + 1, length + 1);
    walk(x - dy, y - dx, [-dy, -dx], turns + 1, length + 1);
  };
  for (const [dx, dy] of STEPS) walk((a % columns) + dx, Math.floor(a / columns) + dy, [dx, dy], 0, 1);
  return best;
}

/** Every two cells that hold the same face, unfrozen, in reading order. */
export function twins({ cells }: Board): Move[] {
  return cells.flatMap((value, a) =>
    value >= 0 && value < ICE
      ? cells.flatMap((other, b): Move[] => (b > a && other === value ? [[a, b]] : []))
      : [],
  );
}

export const legalMoves = (board: Board): Move[] => twins(board).filter(([a, b]) => bestPath(board, a, b));

/** For each pass of a drift, its step in the top left, top right, bottom left and bottom right quarter. */
const PASSES: Record<Drift, string[]> = {
  none: [],
  down: ['vvvv'],
  up: ['^^^^'],
  left: ['<<<<'],
  right: ['>>>>'],
  'split-x': ['<><>'],
  'split-y': ['^^vv'],
  'join-x': ['><><'],
  'join-y': ['vv^^'],
  'shear-x': ['<<>>'],
  'shear-y': ['v^v^'],
  outward: ['<><>', '^^vv'],
  inward: ['><><', 'vv^^'],
};

/** Lets tiles take single steps until none can. */
export function after({ columns, rows, cells: before }: Board, move: Move, drift: Drift): Board {
  const place = (cell: number): number[] => [cell % columns, Math.floor(cell / columns)];
  const cells = before.map((value, cell) => {
    const [x, y] = place(cell);
    const distance = Math.min(...move.map(place).map(([mx, my]) => Math.abs(mx - x) + Math.abs(my - y)));
    return distance === 0 ? EMPTY : distance === 1 && value >= ICE ? value - ICE : value;
  });
  for (const pass of PASSES[drift]) {
    const arrow = (x: number, y: number): string =>
      pass[(x < Math.floor(columns / 2) ? 0 : 1) + (y < Math.floor(rows / 2) ? 0 : 2)];
    for (let moved = true; moved; ) {
      moved = false;
      cells.forEach((value, cell) => {
        const [x, y] = place(cell);
        const [dx, dy] = STEPS['><v^'.indexOf(arrow(x, y))];
        const [toX, toY] = [x + dx, y + dy];
        if (value === EMPTY || value === STONE || toX < 0 || toY < 0 || toX >= columns || toY >= rows) return;
        if (cells[toY * columns + toX] !== EMPTY || arrow(toX, toY) !== arrow(x, y)) return;
        cells[toY * columns + toX] = value;
        cells[cell] = EMPTY;
        moved = true;
      });
    }
  }
  return { columns, rows, cells };
}

export function isWinnable(board: Board, drift: Drift, lost = new Set<string>()): boolean {
  if (board.cells.every((value) => value < 0)) return true;
  const key = board.cells.join();
  if (lost.has(key)) return false;
  lost.add(key);
  return legalMoves(board).some((move) => isWinnable(after(board, move, drift), drift, lost));
}
