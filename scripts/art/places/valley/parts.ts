import { disc, line, oval, shape } from '../../svg.ts';
import { each, layers } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';

export const frond = motif(
  shape(
    'M0 0Q30-70 110-62q50 8 70 52l-30-20l2 24l-26-30l-4 30l-20-34l-10 32l-14-32l-16 32l-8-26l-20 32l-4-18z',
    INK,
  ),
  line('M4-4Q60-74 160-32', '#f4ffb040', 3),
);

export const monstera = motif(
  shape(
    'M0 0c-60-10-70-60-58-96l34 26l-28-44q8-24 20-38l22 34l-12-46L0-190q30 26 46 62l-30 36l36-18q8 24 4 46L22-44l30-4Q40-6 0 0',
    INK,
  ),
  line('M0 40V-160', '#f4ffb050', 4),
);

export const palm = motif(
  shape('M-8 0q-6-90 22-170h10Q2-90 10 0z', '#6b5a3a'),
  each([-50, -10, 30], (tilt) =>
    layers(frond(19, -168, 0.55, { tilt }), frond(19, -168, -0.55, { tilt: -tilt })),
  ),
);

export const volcano = motif(
  shape('M-50 0q50 14 100 0Q110 170 330 280H-330Q-110 170-50 0', '#9a7fb8'),
  shape('M10 6L50 0Q110 170 330 280H60l30-70l-50-60l10-60zM-60 110l-20 90l-70 60q60-70 90-150', '#7d68a6'),
  shape(
    'M-50 0q50-14 100 0l14 38q-14 8-22-10q-6 0-4 36t-16 4q-2-36-14-30q-12 30-8 70q-10 26-18-2q4-60-10-72q-10 34-24 30q-8-4-8-30z',
    '#ff7043',
  ),
  oval(0, 1, 44, 7, '#ffd95a'),
);

export const pterosaur = motif(
  shape('M0 0Q-10-50-50-70Q10-84 40-6zM10 4Q50-60 130-50Q80-30 56 12z', INK),
  shape('M-50-70Q10-84 40-6L24-4Q0-64-50-70', '#00000020'),
  shape('M-86 6l44-24l40-16l-20 22q14 12 40 8q30 4 66 26q-70 6-110-18z', INK),
  shape('M-86 6l40-22l6 20z', '#ffd95a'),
  disc(-34, -9, 3, '#33263f'),
);
