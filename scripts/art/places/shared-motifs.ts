import { line, shape } from '../svg.ts';
import { dashes, INK, motif } from './brushes.ts';

/** A bush, or part of a tree's crown. */
export const thicket = motif(
  'thicket',
  shape(
    'M-80 20c-30-10-20-50 8-46c-4-34 40-46 54-22c16-28 64-16 62 16c36-8 56 40 26 52q-20 22-46 8q-26 18-50 0q-30 14-54-8',
    INK,
  ),
  line('M-58-28q8-16 26-10M-4-44q18-12 32 4M-26-4q14-14 30-2M42-12q14-4 20 8', '#f4ffb028', 6),
);

/** A tiled Chinese roof with upturned eaves, 200 wide, resting on the origin. */
export const roof = motif(
  'roof',
  shape('M-72-4H72L62 10H-62z', '#17606b'),
  dashes('M-61 5H62', '#ffd35c', 5, 5, 4),
  shape('M-102-20q38 4 52-30H50q14 34 52 30Q92 0 66 0H-66q-26 0-36-20', INK),
  line(
    'M-44-44Q-52-16-68-5M-30-44q-4 24-16 40M-15-44q-2 24-8 40M0-44v40M15-44q2 24 8 40M30-44q4 24 16 40M44-44Q52-16 68-5',
    '#40102030',
    3,
  ),
  line('M-102-21Q-92 0-66 0H66q26 0 36-21M-58-60q0 10 10 10H48q10 0 10-10', '#ffe08a', 4),
);
