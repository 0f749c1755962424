import { type Area, at, strew } from '../../scenes/stage.ts';
import { disc, faint, line, shape } from '../../svg.ts';
import { BASE, INK, motif } from './motif.ts';

export const cumulus = motif(
  shape('M-108 26c-30 0-28-36 2-36q2-34 42-30q12-44 58-36q34 6 40 42q40-14 54 20c38-6 46 40 12 40z', BASE),
  shape(
    'M-124 4q2-14 18-14q2-34 42-30q12-44 58-36q34 6 40 42q40-14 54 20q26-4 32 16q-30 18-60 4q-34 20-68 2q-34 16-62-2q-28 12-54-2',
    INK,
  ),
);

export const farBird = motif(shape('M0 4Q-10-10-24-4Q-10-16 0-3Q10-18 24-8Q10-11 0 4', INK));

export const swallow = motif(
  shape('M-14-4Q-8-44 40-56Q14-30 12-4zM-8 6Q4 34 38 40Q18 22 14 2zM10-6l56-4L34 2l28 16L8 8z', '#2b4382'),
  shape('M-36-2q4-14 20-10L26-2Q-16 22-36-2', '#35539c'),
  shape('M-26 3L22 1Q-8 18-26 3', '#fff'),
  shape('M-44-3l10-3q10 2 10 11q-8-1-12-5z', '#f0764a'),
  disc(-27, -6, 1.8, '#fff'),
);

export const pebble = motif(
  shape('M-44 0l8-24l22-14l30 2l20 14L44 0Q0 7-44 0', BASE),
  shape('M-14-38l30 2l20 14l4 12l-30-6l-16-10l-24 0z', INK),
);

/** Short level strokes of light on water. */
export function glints(count: number, area: Area, colour: string, length: number, width = 3): string {
  const strokes = strew(count, area, (x, y, index) => `M${x} ${y}h${(length * (2 + (index % 3))) / 4}`);
  return line(strokes, colour, width);
}

/** The rings around something afloat. */
export function wake(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    faint(0.7, line('M-46-6q-22 10 8 15q40 6 78-1q22-6 4-13M-30 20q30 4 56-1', '#fff', 3)),
  );
}
