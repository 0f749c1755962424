import { box, line, oval, shape } from '../../svg.ts';
import { dashes, halo } from '../kit/brushes.ts';
import { roof } from '../kit/buildings.ts';
import { type Point, walk } from '../kit/curves.ts';
import { each, layers, mirrored } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';

export const RED = '#d92f2a';
export const GOLD = '#ffd35c';
export const TIMBER = '#6b2420';
export const JADE = '#1f8a7a';

export const lantern = motif(
  halo(0, 30, 56, '#ffd35c88'),
  line('M0 0v74', GOLD, 3),
  box(-10, 6, 20, 48, GOLD, 3),
  oval(0, 30, 27, 21, INK),
  oval(0, 30, 16, 21, '#ffd35c55'),
  oval(0, 30, 6, 21, '#fff2b877'),
  line('M0 64v14', INK, 6),
);

export const gate = motif(
  mirrored(
    box(84, -250, 24, 250, RED),
    box(186, -180, 20, 180, RED),
    shape('M76 0v-40h40V0zM178 0v-34h36V0z', '#e8c9a8'),
    box(100, -186, 114, 38, JADE),
    dashes('M114-167h90', GOLD, 14, 14, 9),
    shape('M84-212H44q10 22 40 34zM108-148h26q-8 16-26 22zM186-148h-26q8 16 26 22z', GOLD),
    roof(156, -196, 0.9),
  ),
  box(-112, -282, 224, 72, JADE),
  line('M-110-212H110', GOLD, 5),
  roof(0, -294, 1.6),
  box(-46, -274, 92, 56, GOLD, 5),
  box(-41, -269, 82, 46, '#a81f24', 3),
  // 春, spring.
  line(
    'M-12-260h24M-10-254h20M-17-248h34M1-265q-3 20-19 28M5-248q5 8 14 11M-7-241H7v14H-7zM-7-234H7',
    GOLD,
    2.5,
  ),
);

export const shop = motif(
  box(-74, -220, 148, 220, '#a8382c'),
  shape('M-60-200H60v56H-60zM-60-92H60V0H-60z', '#ffc866'),
  dashes('M-62-172H62M-62-46H62', TIMBER, 58, 3, 17),
  line('M-60-186H60M-60-158H60M-60-66H60M-60-20H60', TIMBER, 3),
  roof(0, -106, 1),
  roof(0, -218, 1.1),
);

export function festoon(course: Point[], count: number, scale: number): string {
  const inks = [RED, '#f2702a', RED, '#e83f6f'];
  return layers(
    line(
      `M${walk(course, 13)
        .map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)
        .join(' ')}`,
      TIMBER,
      2.5,
    ),
    each(walk(course, count + 2).slice(1, -1), ({ x, y }, index) =>
      lantern(x, y, scale, { ink: inks[index % inks.length] }),
    ),
  );
}
