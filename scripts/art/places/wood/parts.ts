import { line, oval, repeat, shape } from '../../svg.ts';
import { layers } from '../kit/layout.ts';
import { INK, motif, type Tones } from '../kit/motif.ts';
import { leaf } from '../kit/plants.ts';

export const SCARLET: Tones = { base: '#bd3430', ink: '#e85a34' };
export const AMBER: Tones = { base: '#e2742a', ink: '#f9a236' };
export const YELLOW: Tones = { base: '#eaa72e', ink: '#ffd451' };
export const LEAF_COLOURS = ['#e2452f', '#ffc93c', '#f58a2a'];

export const maple = motif(
  shape('M0-20l5 11l11-5l-3 11l8 3L8 8l1 5l-8-3v10h-2V10l-8 3l1-5l-13-8l8-3l-3-11l11 5z', INK),
);

export const pumpkin = motif(
  line('M0-60q0-14 10-18', '#5c7a34', 8),
  oval(-22, -31, 26, 31, '#e2681e'),
  oval(22, -31, 26, 31, '#f07c22'),
  oval(0, -31, 22, 32, '#fb9a32'),
  line('M6-52q8 8 8 20', '#ffc470', 4),
);

export const toadstool = motif(
  shape('M-10-34q0 20-5 32q15 6 30 0q-5-12-5-32z', '#fff0d4'),
  shape('M-40-32q4-40 40-40t40 40q-40 12-80 0', INK),
  line('M-20-46h1M4-58h1M20-42h1', '#fff6e6', 10),
);

export const fern = motif(
  repeat(6, (pair) =>
    layers(
      leaf(0, -12 - pair * 17, 0.46 - pair * 0.05, { tilt: 62 }),
      leaf(0, -12 - pair * 17, 0.46 - pair * 0.05, { tilt: -62 }),
    ),
  ),
  leaf(0, -96, 0.26),
);
