import { type Board, EMPTY, isIced, isTile, neighbours, type Point, pointOf } from './board.ts';

export type Refusal =
  | { readonly kind: 'turns'; readonly path: Point[] }
  | { readonly kind: 'walled'; readonly cell: number }
  | { readonly kind: 'apart' };

/** A path so far, which may turn at its last point. */
interface Trail extends Point {
  readonly length: number;
  readonly before?: Trail;
}

const HEADINGS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** The ends and the turns of the path that clears `a` and `b`, if they are a legal move. */
export function findPath(board: Board, a: number, b: number): Point[] | undefined {
  const value = board.cells[a];
  if (a === b || !isTile(value) || isIced(value) || value !== board.cells[b]) return undefined;
  return route(board, a, b, 3);
}

/** Why two equal tiles do not link: the best path turns too often, a tile has no free side, or no route exists. */
export function whyNot(board: Board, a: number, b: number): Refusal {
  const path = route(board, a, b, Infinity);
  if (path) return { kind: 'turns', path };
  const cell = [a, b].find((end) => {
    const sides = neighbours(board, end);
    return sides.length === 4 && sides.every((side) => board.cells[side] !== EMPTY);
  });
  return cell === undefined ? { kind: 'apart' } : { kind: 'walled', cell };
}

/** The path with the fewest turns, then the shortest. Each round adds one straight segment to every trail. */
function route(board: Board, a: number, b: number, maxSegments: number): Point[] | undefined {
  const { columns, rows, cells } = board;
  const keyOf = ({ x, y }: Point): number => y * (columns + 2) + x;
  const goal = keyOf(pointOf(board, b));
  const passable = (x: number, y: number): boolean =>
    x >= 0 && x < columns && y >= 0 && y < rows
      ? cells[y * columns + x] === EMPTY || y * columns + x === b
      : x >= -1 && x <= columns && y >= -1 && y <= rows;

  const reached = new Set<number>();
  let trails: Trail[] = [{ ...pointOf(board, a), length: 0 }];
  for (let segments = 0; segments < maxSegments && trails.length > 0; segments++) {
    const longer = new Map<number, Trail>();
    for (const before of trails) {
      for (const [dx, dy] of HEADINGS) {
        for (let step = 1; passable(before.x + dx * step, before.y + dy * step); step++) {
          const trail = {
            x: before.x + dx * step,
            y: before.y + dy * step,
            length: before.length + step,
            before,
          };
          const key = keyOf(trail);
          if (!reached.has(key) && trail.length < (longer.get(key)?.length ?? Infinity))
            longer.set(key, trail);
        }
      }
    }
    const arrived = longer.get(goal);
    if (arrived) return pointsOf(arrived);
    for (const key of longer.keys()) reached.add(key);
    trails = [...longer.values()];
  }
  return undefined;
}

function pointsOf({ x, y, before }: Trail): Point[] {
  return [...(before ? pointsOf(before) : []), { x, y }];
}
