import { below, sky, strew, wash } from '../../scenes/stage.ts';
import { disc, faint, line, shape } from '../../svg.ts';
import { halo } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { layers, spots } from '../kit/layout.ts';
import { pebble } from '../kit/nature.ts';
import { bloom, leaves } from '../kit/plants.ts';
import { mesa, palm, saguaro, walker } from './parts.ts';

/** A dune that peaks at x, y, with its far slope in shade. */
function dune(x: number, y: number, lit: string, deep: string): string {
  const lee = `Q${x + 240} ${y + 130} 1600 ${y + 70}`;
  return layers(
    wash(below(`M0 ${y + 60}Q${x - 240} ${y + 120} ${x} ${y}${lee}`), y, y + 260, lit, deep),
    faint(
      0.5,
      wash(
        `M${x} ${y}${lee}V1000H${x - 200}V${y + 300}Q${x + 130} ${y + 170} ${x + 10} ${y + 90}Q${x - 30} ${y + 50} ${x} ${y}`,
        y,
        y + 200,
        '#8a4050',
        deep,
      ),
    ),
  );
}

export function desertBackdrop(): string {
  return placeBackdrop(
    sky(260, '#6a5cb4', '#e0849c', '#ffd08a'),
    halo(700, 210, 190, '#fff0b0'),
    disc(700, 210, 50, '#fff6d0'),
    faint(0.3, line('M300 100h200m-120 22h220M1060 110h240m-160 22h220', '#ffd9c0', 10)),
    spots('200 262 1.2, 560 262 .7, 1130 262 -.8, 1420 262 1.3', (x, y, scale) =>
      mesa(x, y, scale, { ink: '#c0707c' }),
    ),
    shape(
      'M790 270l22-40l4-52l18-10l8-30l50-12l56 8l14 22l24 10l6 50l30 54h-76l6-44l-14-46q-40-36-74 4l-10 44l8 42z',
      '#ae5254',
    ),
    line('M846 152l50-10l52 8M822 200h28m106 0h26M818 226h26m116 4h28', '#d07460', 5),
    wash(below('M0 250Q300 226 560 258T1100 256T1600 240'), 240, 460, '#eaa868', '#c47452'),
    spots('650 266, 694 268, 738 270', (x, y) => walker(x, y, 0.95, { ink: '#7c3a48' })),
    spots('390 252 .42, 440 254 -.32, 1250 256 .42', (x, y, scale) =>
      palm(x, y, scale, { base: '#4c5c50', ink: '#62784e' }),
    ),
    dune(930, 300, '#d98c5a', '#ac5c4c'),
    dune(420, 380, '#cb7a54', '#9c504c'),
    dune(720, 500, '#bc6c52', '#8c464a'),
    dune(1240, 580, '#ac5e4e', '#7c3e4a'),
    dune(900, 690, '#9e544c', '#6c3448'),
    faint(
      0.12,
      line(
        strew(18, [100, 400, 1400, 440], (x, y) => `M${x} ${y}q24-10 48 0t48 0`),
        '#ffd9a0',
        4,
      ),
    ),
    shape(below('M0 850Q300 820 620 890T1100 880T1600 840'), '#572a42'),
    spots('230 920 1, 630 920 .55, 1380 920 -.9', (x, y, scale) =>
      saguaro(x, y, scale, { base: '#27504e', ink: '#356a58' }),
    ),
    spots('690 916 .7, 420 900 1.2, 910 920 .6, 1160 900 1.3', (x, y, scale) =>
      pebble(x, y, scale, { base: '#733848', ink: '#92504e' }),
    ),
    spots('330 920 .8, 980 920 .75, 1250 920 .7', (x, y, scale) =>
      leaves(x, y, scale, { base: '#27504e', ink: '#3c7462' }),
    ),
    spots('630 808, 230 718, 1380 738', (x, y) => bloom(x, y, 0.8, { ink: '#e8789c' })),
  );
}
