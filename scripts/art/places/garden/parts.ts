import { line, shape } from '../../svg.ts';
import { specks, veil } from '../kit/brushes.ts';
import { spots } from '../kit/layout.ts';
import { BASE, INK, motif, type Tones } from '../kit/motif.ts';
import { crown } from '../kit/plants.ts';

export const PEACH: Tones = { base: '#ee7fa8', ink: '#ffb3cb' };
export const PALE: Tones = { base: '#f7aac4', ink: '#ffd9e4' };
export const JADE: Tones = { base: '#2f8a68', ink: '#58b27a' };
export const BARK = '#6b4340';
export const GOLD = '#ffcf56';

/** A karst peak, 200 tall, whose foot is lost in mist. */
export const peak = motif(
  shape(
    'M-140 0Q-104-30-96-84l18-26l20 10Q-50-160-28-176L-8-202l24 10Q36-170 42-126l24-18l18 20Q92-40 146 0z',
    INK,
  ),
  veil('M-8-202l24 10Q36-170 42-126l24-18l18 20Q92-40 146 0H30Q44-60 10-104Q14-150-8-202', '#fff', 0.16),
);

export const lilyPad = motif(
  shape('M0 0L44 12A52 22 0 1 1 51 3z', BASE),
  line('M0 0l-36-8M0 0l-26 14M0 0l4-17M0 0l34-11M0 0l10 17', INK, 2),
);

export const peachTree = motif(
  line('M0 0Q12-40-6-70T-30-120M2-52Q30-70 40-110', BARK, 10),
  spots('2 -156 .42, -44 -134 .38, 48 -132 .36, -66 -98 .3, 70 -96 .28, 0 -112 .36', (x, y, scale) =>
    crown(x, y, scale),
  ),
  specks(26, [-72, -160, 144, 70], '#fff3f6', 4.5),
);
