import { disc, line, rosette, shape } from '../../svg.ts';
import { veil } from '../kit/brushes.ts';
import { BASE, INK, motif, type Tones } from '../kit/motif.ts';

export const CLOUD: Tones = { base: '#cfe6fa', ink: '#fff' };
export const RED = '#e8453c';
export const NAVY = '#27477e';

export const gull = motif(
  shape('M-4 0Q-20-40-62-34Q-30-22-20 6zM2 0Q20-48 68-46Q34-26 22 6z', '#eef4fb'),
  shape('M-62-34q12-2 22 2l-4 7zM68-46q-14 0-24 5l6 7z', '#44506a'),
  shape('M-34 4q4-12 18-8L44 4L30 12Q-16 24-34 4', '#fff'),
  shape('M-33 1l-13 6l15 1z', '#ffa62e'),
  disc(-24, 2, 2, '#333'),
);

export const dinghy = motif(
  shape('M2-14V-104Q44-60 46-14z', '#fff'),
  shape('M-3-14V-90Q-36-50-40-14z', INK),
  shape('M-44-9h92L34 6h-66z', NAVY),
);

export const house = motif(
  shape('M-36 0v-96L0-128l36 32V0z', BASE),
  veil('M-36 0v-96l12-10V0z', NAVY, 0.14),
  line('M-40-94L0-130l40 36', INK, 10),
  shape('M-22-84h17v22h-17zM7-84h17v22H7zM7-44h17v22H7zM-5-112H7v14H-5z', '#4a78b0'),
  shape('M-22 0v-36q9-12 18 0V0z', INK),
);

export const starfish = motif(
  rosette(5, shape('M-9 0L-3-26q3-5 6 0L9 0z', INK)),
  rosette(5, line('M0-8v.5M0-17v.5', '#ffe9d0', 3)),
);
