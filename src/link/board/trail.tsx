import type { JSX } from 'preact';
import type { Point } from '../../engine/link/rules.ts';
import { clamp } from '../../lib/geometry.ts';
import './flourishes.css';
import { drawPath, type Layout } from './layout.ts';

interface Props {
  layout: Layout;
  path: readonly Point[];
  kind: 'hint' | 'still' | 'wrong';
  /** Numbers the turns, setting apart those beyond the second. */
  numbered?: boolean;
}

const MAX_TURNS = 2;
const BADGE = 12;
const MARGIN = 2 * BADGE;

/** A path between two tiles. Its picture is no larger than the path, to keep painting it cheap. */
export function Trail({ layout, path, kind, numbered }: Props): JSX.Element {
  const points = drawPath(layout, path);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  const d = `M${shortened(layout, points)
    .map(({ x, y }) => `${x} ${y}`)
    .join('L')}`;
  // A number on the ring would be cut off by the edge of the screen.
  const inside = (value: number, length: number): number => clamp(value, BADGE / 2, length - BADGE / 2);
  return (
    <svg
      class={`trail ${kind}`}
      viewBox={`${left} ${top} ${width} ${height}`}
      width={width}
      height={height}
      style={{ transform: `translate(${left}px, ${top}px)` }}
      aria-hidden="true"
    >
      <path class="trail-rim" d={d} />
      <path class="trail-core" d={d} />
      {kind !== 'wrong' && <path class="trail-dots" d={d} />}
      {numbered &&
        points.slice(1, -1).map((turn, index) => {
          const x = inside(turn.x, layout.columns * layout.tile.width);
          const y = inside(turn.y, layout.rows * layout.tile.height);
          return (
            <g
              key={index}
              class={index < MAX_TURNS ? 'turn' : 'turn extra'}
              transform={`translate(${x} ${y})`}
            >
              <circle r={BADGE} />
              <text y={6}>{index + 1}</text>
            </g>
          );
        })}
    </svg>
  );
}

/** A path stops at the edges of its tiles, so that it hides neither face. */
function shortened({ tile }: Layout, points: readonly Point[]): Point[] {
  const towards = (end: Point, next: Point): Point => ({
    x: end.x + Math.sign(next.x - end.x) * tile.width * 0.36,
    y: end.y + Math.sign(next.y - end.y) * tile.height * 0.36,
  });
  const last = points.length - 1;
  return [towards(points[0], points[1]), ...points.slice(1, last), towards(points[last], points[last - 1])];
}
