import { at, figure } from '../../scenes/stage.ts';
import { disc, faint, group, line, oval, shape } from '../../svg.ts';
import type { Point } from './curves.ts';
import { each, layers } from './layout.ts';

/** The friends who make the Journey. Noto has only their heads; `lift` puts each chin on the collar. */
const FRIENDS = {
  rabbit: {
    face: 'rabbit-face',
    size: 112,
    lift: 120,
    fur: '#e3e3e3',
    shirt: '#ff7fa6',
    tail: disc(36, -20, 12, '#fff'),
  },
  panda: { face: 'panda', size: 92, lift: 108, fur: '#414141', shirt: '#f0503f', tail: '' },
  bear: { face: 'bear', size: 92, lift: 108, fur: '#855c52', shirt: '#ffc93c', tail: '' },
  fox: {
    face: 'fox',
    size: 92,
    lift: 106,
    fur: '#fb6b1a',
    shirt: '#2f8fd8',
    tail: layers(
      shape('M20-10q66 6 58-74q-44 10-58 74', '#fb6b1a'),
      shape('M78-84q-18 4-29 17l12 2l3 11l14 2q2-14 0-32', '#fff'),
    ),
  },
} as const;

const ARMS = {
  rest: 'M-26-58q-16 16-6 28M26-58q16 16 6 28',
  wave: 'M-26-58q-22-4-30-28M26-58q16 16 6 28',
  cheer: 'M-26-58q-22-4-28-26M26-58q22-4 28-26',
  reach: 'M-26-58q-14 12-32 8M26-58q16 16 6 28',
} as const;

interface Bearing {
  arms?: keyof typeof ARMS;
  seated?: boolean;
}

/** One of the friends, about 160 tall, on x, y. A negative scale mirrors. */
export function friend(
  name: keyof typeof FRIENDS,
  x: number,
  y: number,
  scale: number,
  { arms = 'rest', seated }: Bearing = {},
): string {
  const { face, size, lift, fur, shirt, tail } = FRIENDS[name];
  const sole = (side: number): string =>
    group(
      `translate(${side * 25} -8) rotate(${side * 24})`,
      oval(0, 0, 13, 16, fur),
      oval(0, 3, 7, 8, '#ffd3c4'),
    );
  return group(
    `translate(${x} ${y}) scale(${scale} ${Math.abs(scale)}) translate(0 ${seated ? 0 : -18})`,
    tail,
    seated ? '' : line('M-14-14v24h-6M14-14v24h6', fur, 18),
    line(ARMS[arms], fur, 16),
    shape('M-22-76Q-38-50-35-10Q0 4 35-10Q38-50 22-76z', shirt),
    faint(0.55, line('M-31-44Q0-34 31-44M-33-27Q0-16 33-27', '#fff', 5)),
    seated ? layers(sole(-1), sole(1)) : '',
    figure(face, 0, -lift, size, { tilt: -5 }),
  );
}

interface Gesture {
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
  { hands = WAVING, stride, tilt = 0, trim = '#ffd35c' }: Gesture = {},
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
      each(hands, ([handX, handY]) => disc(handX, handY, 9, trim)),
      shape('M-20-80h40q11 24 11 54q-31 10-62 0q0-30 11-54', coat),
      line('M-29-26q29 9 58 0M0-62v36M-6-52h12M-6-41h12', trim, 3),
      line('M-19-73q19 10 38 0', trim, 10),
      figure(face, 0, -110, 84),
    ),
  );
}
