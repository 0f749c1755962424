import { at, figure } from '../scenes/stage.ts';
import { disc, group, line, oval, shape } from '../svg.ts';
import type { Point } from './brushes.ts';

interface Bearing {
  /** Measured from between the feet, on a body whose shoulders are at -70 and whose ears are at -150. */
  hands?: readonly [Point, Point];
  stride?: boolean;
  tilt?: number;
  trim?: string;
}

export const CHEERING = [
  [-52, -98],
  [52, -98],
] as const;

const WAVING = [
  [-38, -40],
  [52, -98],
] as const;

/** One of Noto's animal faces on a small body in a coat, with its feet on x, y. */
export function villager(
  face: string,
  x: number,
  y: number,
  height: number,
  coat: string,
  { hands = WAVING, stride, tilt = 0, trim = '#ffd35c' }: Bearing = {},
): string {
  const [left, right] = hands;
  return at(
    x,
    y,
    Number((height / 150).toFixed(2)),
    oval(0, 2, 38, 7, '#20103028'),
    group(
      `rotate(${tilt})`,
      line(stride ? 'M-10-30l-4 25h-7M10-30l18 12l16-8l4 6' : 'M-12-30v25h-6M12-30v25h6', '#3b2c4a', 14),
      line(`M-16-66L${left}M16-66L${right}`, coat, 16),
      hands.map(([handX, handY]) => disc(handX, handY, 9, trim)).join(''),
      shape('M-20-80h40q11 24 11 54q-31 10-62 0q0-30 11-54', coat),
      line('M-29-26q29 9 58 0M0-62v36M-6-52h12M-6-41h12', trim, 3),
      line('M-19-73q19 10 38 0', trim, 10),
      figure(face, 0, -110, 84),
    ),
  );
}
