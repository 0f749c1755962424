import { line, shape } from '../../svg.ts';
import { veil } from '../kit/brushes.ts';
import { each, layers } from '../kit/layout.ts';
import { BASE, INK, motif } from '../kit/motif.ts';

const frond = motif(
  shape('M0 0Q50-50 112 6L92 0l-2 14L74-4l-6 16L54-8l-8 16L34-8l-8 14z', BASE),
  shape('M0 0Q50-50 112 6Q54-26 0 0', INK),
);

export const palm = motif(
  shape('M-12 0Q-14-120 24-220l12 4Q6-120 14 0z', '#8f5a3c'),
  each([-64, -20, 26], (tilt) =>
    layers(frond(30, -218, 0.95, { tilt }), frond(30, -218, -0.95, { tilt: -tilt })),
  ),
  line('M22-208h1M38-206h1', '#e8902e', 16),
);

export const mesa = motif(
  shape('M-130 0l50-36l10-74h44l6 22h16l6-32h52l12 82L130 0z', INK),
  veil('M30-120h24l12 82L130 0H56L38-40z', '#ffd9a0', 0.22),
);

export const saguaro = motif(
  line('M0 0v-190M-4-70q-48 4-46-36v-30M4-96q46 4 44-32v-30', INK, 32),
  shape(
    'M-16 8v-198q2-14 12-15V8zM-66-134q2-14 12-17v50q4 22 38 22v24q-52 0-50-50zM32-158q2-14 12-15v50q-4 22-28 20v-10q16 0 16-16z',
    BASE,
  ),
);

export const walker = motif(
  shape('M-16 0l1-18q-4-10 5-13q6-12 13 0q8 8 11-2l1-9l10 2v4l-5 1q0 14-11 17L10 0H7L4-16h-14L-13 0z', INK),
);
