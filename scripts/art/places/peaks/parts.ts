import { shape } from '../../svg.ts';
import { INK, motif } from '../kit/motif.ts';

export const LAMP = '#ffd76b';

export const mountain = motif(
  shape('M0 0l44 48l26 8l62 92l38 14l90 118l160 140H-420l170-170l50-18l72-106l34-10l50-74z', '#6683cf'),
  shape('M0 0l-12 70l30 44l-40 62l34 66l-60 70l20 108H-420l170-170l50-18l72-106l34-10l50-74z', INK),
  shape('M44 48l26 8l62 92l-42-22l8 56l-42-62l-20 12zM170 162l60 80l-52-26l6 54l-60-84z', '#93aeea'),
  shape(
    'M-62 104l-10 58l-50 50zM-140 220l-14 56l-74 44zM-58 210l8 44l-48 58zM-26 50l-4 40l-18 12z',
    '#7f9be0',
  ),
);

export const fir = motif(
  shape(
    'M0-160q12 30 30 50h-10q10 24 28 42h-12q10 30 30 52q-30 12-60 10v14H-6V-6q-30 2-60-10q20-22 30-52h-12q18-18 28-42h-10q18-20 30-50',
    '#17506b',
  ),
  shape(
    'M0-162q10 26 24 44q-14 6-22-6q-12 14-26 6q14-18 24-44M-20-106q20 8 40 0l18 28q-16 6-26-8q-10 16-24 2q-12 12-26 6zM-34-62q34 10 68 0l18 34q-20 6-30-10q-14 18-30 2q-20 18-44 8z',
    INK,
  ),
);
