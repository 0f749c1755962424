import { at, below, sky, wash } from '../../scenes/stage.ts';
import { box, faint, shape } from '../../svg.ts';
import { specks } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { spots } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';
import { cumulus, glints } from '../kit/nature.ts';
import { bloom, leaves, tree, treetops } from '../kit/plants.ts';
import { CLOUD, FRESH, PINK, rainbow, tulip } from './parts.ts';

const posy = motif(
  leaves(0, 0, 1, { base: '#17603f', ink: '#22784a' }),
  tulip(-44, 0, 1.1, { ink: '#f57fa5', tilt: -10 }),
  tulip(40, 4, 0.95, { ink: '#f7c544', tilt: 12 }),
  bloom(0, -62, 1.2, { ink: '#eef8ea' }),
);

const copse = motif(tree(-46, 0, 0.6), tree(40, 4, 0.5), tree(0, 6, 0.85));

const hedge = motif(shape('M-150 30q0-44 44-40q10-50 60-34q40-44 78 0q46-10 52 30q50-6 56 44z', INK));

export function meadowBackdrop(): string {
  const farCottage = at(
    880,
    232,
    1,
    box(18, -78, 11, 24, '#c9684f'),
    box(-40, -34, 80, 36, '#fff3da'),
    shape('M-50-28q4-26 18-38h64q14 12 18 38z', '#edb24c'),
    shape('M-30 2v-16q7-12 14 0V2z', '#dc4a40'),
    shape('M-6-21h10v11H-6zm14 0h10v11H8zm14 0h10v11H22z', '#58a8cf'),
  );
  return placeBackdrop(
    sky(240, '#3f9fe8', '#8fd5f8', '#e9f8e6'),
    faint(0.75, rainbow(790, 300, 204, 8)),
    spots('620 160 .55, 1010 130 -.5, 280 110 .9, 1330 120 -.8', (x, y, scale) =>
      cumulus(x, y, scale, CLOUD),
    ),
    shape(
      below('M0 190Q140 120 300 196Q440 130 600 200T900 196Q1100 130 1240 190Q1440 110 1600 180'),
      '#8cc5cc',
    ),
    wash(
      below('M0 240Q240 180 520 232Q700 256 860 224Q1000 204 1160 240T1600 214'),
      210,
      400,
      '#a2d876',
      '#62b45c',
    ),
    spots('640 248 .62, 220 222 .9, 1200 254 .8', (x, y, scale) => copse(x, y, scale, FRESH)),
    spots('956 226 .55, 420 226 .6, 1440 250 .8', (x, y, scale) => tree(x, y, scale, PINK)),
    farCottage,
    spots('400 296 .6, 960 346 -.55, 1340 304 .6', (x, y, scale) => hedge(x, y, scale, { ink: '#55a85a' })),
    wash(below('M0 330Q300 260 640 330T1200 320T1600 300'), 290, 520, '#74bf5e', '#43994f'),
    spots('200 474 1, 620 468 .75, 1160 440 -.9', (x, y, scale) => hedge(x, y, scale, { ink: '#3d9250' })),
    wash(below('M0 440Q260 520 620 470T1180 440T1600 500'), 420, 720, '#5aae56', '#35884b'),
    spots('420 650 -1.1, 1010 690 1, 1420 640 1.2', (x, y, scale) => hedge(x, y, scale, { ink: '#2f8049' })),
    wash(below('M0 660Q300 600 620 680T1200 670T1600 660'), 620, 960, '#459b50', '#1f6a42'),
    wash(
      'M772 240q-50 20 0 46q70 40-20 84q-50 30 40 60q70 40-50 110Q610 630 740 730q90 80-50 200h270q60-130-90-220Q750 630 860 550Q970 450 830 402q-60-18-10-46q70-46-30-78q-40-20-8-38z',
      240,
      900,
      '#84ccb4',
      '#4aa688',
      '#389280',
      '#267874',
    ),
    faint(0.2, glints(9, [750, 560, 40, 150], '#fff', 40), glints(6, [800, 760, 70, 110], '#fff', 50)),
    faint(
      0.35,
      specks(24, [160, 360, 520, 480], '#f4f7b0', 6),
      specks(24, [940, 360, 520, 480], '#f4f7b0', 6),
    ),
    shape(below(treetops(1600, 80, (x) => 892 + 22 * Math.cos((x - 800) / 200))), '#195a3c'),
    spots('200 920 1.3, 420 930 -1, 630 930 .9, 970 930 -.9, 1180 930 1, 1400 920 -1.3', (x, y, scale) =>
      posy(x, y, scale),
    ),
  );
}
