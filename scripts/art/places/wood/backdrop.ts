import { below, sky, wash } from '../../scenes/stage.ts';
import { faint, shape } from '../../svg.ts';
import { halo, veil } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { spots } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';
import { crown, treetops } from '../kit/plants.ts';
import { AMBER, fern, LEAF_COLOURS, maple, pumpkin, SCARLET, toadstool, YELLOW } from './parts.ts';

const trunk = motif(
  shape(
    'M-40 0q24-14 24-90V-300q-40-50-60-170q30 90 64 126V-560H8v240q44-40 60-150Q62-340 14-280V-90Q14-14 40 0Q0 8-40 0',
    INK,
  ),
);

const foliage = motif(
  spots('-70 30 .6, 66 44 .55, 0 0 .75, -90 -40 .6, 84 -30 .65', (x, y, scale) => crown(x, y, scale)),
);

const litter = motif(
  maple(0, 0, 1, { tilt: 20 }),
  maple(90, 40, 0.8, { tilt: 130 }),
  maple(-70, 70, 0.9, { tilt: 260 }),
);

export function woodBackdrop(): string {
  return placeBackdrop(
    sky(420, '#f0b060', '#a8b080', '#5f9480', '#4a8072'),
    halo(800, 120, 170, '#ffeeb0'),
    shape(below(treetops(1600, 70, (x) => 300 + 36 * Math.cos((x - 800) / 130))), '#558874'),
    wash(
      below(treetops(1600, 90, (x) => 380 + 30 * Math.cos((x - 800) / 190))),
      330,
      600,
      '#437060',
      '#356058',
    ),
    spots('330 560 1, 690 540 .95, 900 540 -.95, 1160 560 1', (x, y, scale) =>
      trunk(x, y, scale, { ink: '#3c655c' }),
    ),
    wash(below('M0 540Q400 500 800 536T1600 520'), 510, 1000, '#76663f', '#7a462e', '#4a2622'),
    veil('M790 534q50 30-20 90T640 920H980Q760 740 830 640T806 536z', '#f0c078', 0.16),
    spots(
      '190 720 1.6, 450 620 -1.25, 590 670 1.4, 1010 660 -1.4, 1290 630 1.3, 1440 740 -1.6',
      (x, y, scale) => trunk(x, y, scale, { ink: '#5a5442' }),
    ),
    shape('M0 0H1600V90H0z', SCARLET.base),
    spots('160 130 1.2, 590 120 .9, 1010 116 -.9, 1440 130 1.2', (x, y, scale) =>
      foliage(x, y, scale, SCARLET),
    ),
    spots('370 90 1, 1220 90 -1, 690 50 .8', (x, y, scale) => foliage(x, y, scale, AMBER)),
    foliage(890, 44, 0.8, YELLOW),
    spots('180 90, 440 80, 660 90, 980 70, 1280 80', (x, y, _, index) =>
      litter(x, y, 0.8, { ink: LEAF_COLOURS[(index + 1) % 2] }),
    ),
    faint(
      0.35,
      spots('300 660, 760 290, 930 700, 680 760, 1220 720', (x, y) => litter(x, y, 0.8, { ink: '#f08a3c' })),
    ),
    shape(below('M0 860Q300 830 620 895T1100 885T1600 850'), '#3c1e1c'),
    spots('180 930 1.4, 580 930 .9, 1020 930 -.9, 1420 930 -1.4', (x, y, scale) =>
      fern(x, y, scale, { base: '#4c5a2c', ink: '#6a7434', tilt: scale * 12 }),
    ),
    spots('300 900 1.1, 650 910 .7, 690 914 .45, 1290 900 1', (x, y, scale) =>
      toadstool(x, y, scale, { ink: '#c43c30' }),
    ),
    pumpkin(940, 914, 0.65),
    pumpkin(420, 910, 0.8),
  );
}
