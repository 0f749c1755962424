import { shape } from '../../svg.ts';
import { veil } from '../kit/brushes.ts';
import { each } from '../kit/layout.ts';
import { INK, motif, type Tones } from '../kit/motif.ts';

export const FRESH: Tones = { base: '#3f9f4e', ink: '#74c653' };
export const PINK: Tones = { base: '#f291b4', ink: '#ffc3d6' };
export const CLOUD: Tones = { base: '#dcefff', ink: '#fff' };

export const tulip = motif(
  shape('M-2 0Q-20-14-20-40Q-6-30-2-14V-50h4v34Q8-30 20-36Q18-12 2 0z', '#2c8a4a'),
  shape('M-13-76l8 7l5-10l5 10l8-7q6 32-13 32t-13-32', INK),
  veil('M13-76q6 32-13 32q-4-18 13-32', '#fff', 0.3),
);

export function rainbow(x: number, y: number, radius: number, band: number): string {
  return each(['#ff7d86', '#ffb061', '#ffe873', '#8fe08a', '#6cc4f7', '#ad96f2'], (colour, index) => {
    const r = radius - index * band;
    return `<circle cx="${x}" cy="${y}" r="${r}" fill="none" stroke="${colour}" stroke-width="${band + 1}"/>`;
  });
}
