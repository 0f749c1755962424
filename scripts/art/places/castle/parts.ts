import { box, disc, line, oval, repeat, shape } from '../../svg.ts';
import { dashes } from '../kit/brushes.ts';
import { roof } from '../kit/buildings.ts';
import { each, layers, mirrored } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';

export const RED = '#dc3b30';
export const GOLD = '#ffd35c';
const MARBLE = '#fff4ec';
export const JADE = '#1fae9a';
export const DEEP_JADE = '#128078';
export const GILDED = { ink: '#f59f1f' };

export const billow = motif(
  shape(
    'M-150 20q20-26 56-20c-6-40 44-56 64-30c14-44 86-36 84 10c30-14 56 4 54 26q30-2 52 14q-60 26-150 24T-150 20',
    INK,
  ),
  line('M-62 4c-14-22 22-30 24-10M6-6c-22-14 4-42 22-24q6 14-8 14', '#c070b030', 4),
);

export const island = motif(
  shape('M-100 0H100L84 36L62 44L48 84L26 92L4 140L-20 96L-42 86L-56 48L-82 38z', '#8f74c0'),
  shape('M30 0h70L84 36L62 44L48 84L26 92L4 140L14 70l18-24zM-60 0h30l-4 50l14 46l-22-10l-8-44z', '#6f5aa8'),
  shape('M-100 0h26l18 48l-26-10zM-14 0h24L-2 60l-10-20z', '#c9a0d4'),
  shape(
    'M-104 0q4-12 104-12T104 0q-6 14-22 8q-14 14-32 4q-20 12-40 2q-22 12-42 0q-18 10-34-4q-30 8-38-10',
    '#6fcf8f',
  ),
);

export const hall = motif(
  box(-62, -50, 124, 50, '#ffdf8a'),
  dashes('M-60-22H60', '#d9823a', 30, 1.5, 5),
  dashes('M-64-25H65', RED, 50, 8, 16),
  line('M-64-4H64', RED, 7),
  roof(0, -54, 1),
);

export const pagoda = motif(
  line('M0-190v-50', GOLD, 5),
  disc(0, -222, 8, GOLD),
  each([2, 1, 0], (floor) => hall(0, [0, -76, -140][floor], 0.78 - floor * 0.13)),
);

export const palace = motif(
  hall(0, -268, 0.78),
  hall(0, -168, 1.1),
  mirrored(pagoda(208, -30, 0.8), hall(128, -56, 0.7)),
  hall(0, -56, 1.35),
  shape('M-20-56v-34a20 20 0 0 1 40 0v34z', '#a8242a'),
  disc(0, -358, 11, GOLD),
  shape('M-170-58H170l6 30h72l6 30H-254l6-30h72z', MARBLE),
  line('M-174-28H174M-252 0H252', '#e0bfd4', 4),
  dashes('M-170-64H170M-248-34h72M176-34h72', MARBLE, 14, 4, 9),
  shape('M-24-58h48L44 4H-44z', RED),
  line('M-26-46h52M-30-34h60M-34-22h68M-38-10h76', '#ff8a6b', 2),
);

export function dragonHead(): string {
  return layers(
    shape(
      'M10-44q50-30 90-10l-30 12q40 4 54 30l-38-4q28 18 26 46l-34-18q8 28-8 50l-20-30q-10 20-34 26z',
      '#ff7a3d',
    ),
    line('M6-46q10-40 52-62M26-80l-4-28M-14-48q-4-36 20-66', '#ffe08a', 10),
    shape('M-74 28q10 30 50 28l-8 26q26-6 36-30q40-4 46-40z', MARBLE),
    shape('M-84 10l100-4q-10 36-50 36q-34 0-50-32', '#a8242a'),
    oval(-40, 30, 20, 8, '#ff8a9a'),
    line('M-76 32q50 34 100-10', JADE, 15),
    shape('M-100-8c-4-30 26-34 38-20q16 0 24-12c20-30 90-16 92 26q0 40-40 36q-16-14-44-8q-66 10-70-22', JADE),
    shape('M-76 14l6 13l7-12zM-44 14l6 11l6-12z', '#fff'),
    shape('M34-30q20-24 42-18q-6 30-34 32z', DEEP_JADE),
    oval(-8, -22, 16, 17, '#fff'),
    disc(-12, -21, 10, '#33263f'),
    disc(-15, -25, 3.5, '#fff'),
    line('M-28-42q18-14 40 0', GOLD, 7),
    oval(-82, -14, 5, 4, DEEP_JADE),
    oval(20, 2, 12, 8, '#ff9aa8'),
    line('M-66-2c-20 40-60 10-70 50M-70-26c-10-40-50-10-60-46', GOLD, 4),
  );
}

export const bank = motif(
  shape('M-100 30H1800V400H-100z', INK),
  repeat(10, (index) => billow(index * 190, (index % 3) * 14, index % 2 ? -1.2 : 1)),
);
