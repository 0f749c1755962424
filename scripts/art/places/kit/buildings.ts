import { line, shape } from '../../svg.ts';
import { dashes } from './brushes.ts';
import { INK, motif } from './motif.ts';

/** A tiled Chinese roof with upturned eaves, 200 wide, resting on the origin. */
export const roof = motif(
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
