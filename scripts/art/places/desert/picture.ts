import { sparkle } from '../../scenes/props.ts';
import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, rosette, shape } from '../../svg.ts';
import { halo, shadow, specks, veil } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { friend } from '../kit/folk.ts';
import { layers, spots, within } from '../kit/layout.ts';
import type { Tones } from '../kit/motif.ts';
import { farBird, glints, pebble, wake } from '../kit/nature.ts';
import { bloom, leaves, reeds, shrub } from '../kit/plants.ts';
import { mesa, palm, saguaro, walker } from './parts.ts';

const FROND: Tones = { base: '#1f7a58', ink: '#46a75e' };
const ROCK: Tones = { base: '#a8503c', ink: '#dd8552' };
const AGAVE: Tones = { base: '#2c7f78', ink: '#62b59a' };
const GOLD = '#ffd05a';
const TEAL = '#1fa3ad';

function stoneArch(): string {
  const rock =
    'M-10 660V214l34-8l14-48l70-12l22-24l120 4l40 22l110 8l36 30l62 16l22 56l36 22l-6 70l26 40l-14 66l28 60l10 60l50 64H450l30-84l-14-60l20-70l-18-84l-40-62Q330 206 220 244l-60 50l-34 84l12 70l-22 70l44 142z';
  return layers(
    group('translate(-20 12)', shape(rock, '#8e3f48')),
    wash(rock, 110, 640, '#f39a55', '#d8663f', '#b04a44'),
    within(
      rock,
      faint(0.3, line('M0 230L260 186L600 236M0 380l140-14l480 24M0 520l150-12l510 16', '#ffd9a0', 16)),
      faint(0.25, line('M0 280L250 214L600 290M0 440l140-10l480 14M0 580l660-8', '#7a2f3c', 9)),
      veil(
        'M0 214l24-8l30 84l-16 70l26 90l-14 80l30 130H0zM500 330l26 70l-10 70l24 70l-10 100h-90z',
        '#6e2c48',
        0.3,
      ),
      line('M38 158l70-12l22-24l120 4l40 22l110 8l36 30l62 16l22 56l36 22', '#ffc67c', 14),
      line('M530 300l10 40l-8 24M250 150l14 24l-6 20M400 170l-10 30M540 480l-8 40', '#a8463c', 3.5),
    ),
    standing('goat', 190, 126, 96, { flip: true }),
  );
}

/** A burrow in the arch's foot, under old paintings of the sun and an ibex. */
function burrow(): string {
  const chalk = '#ffe9c4';
  return layers(
    at(50, 340, 1, disc(0, 0, 11, chalk), rosette(9, line('M0-18v-8', chalk, 4))),
    line(
      'M34 436l4-20h36l4 20M46 416v20M66 416v20M38 416l-8-8M74 416l8-16l10 5M82 400q-4-22-24-14',
      chalk,
      4.5,
    ),
    shape('M24 572v-44q4-44 42-44t42 44v44z', '#5a2444'),
    halo(66, 544, 46, '#ffb84a'),
    standing('mouse', 66, 572, 64, { flip: true }),
    line('M14 575H122', '#f7b26c', 10),
    leaves(128, 572, 0.4, AGAVE),
  );
}

function sandstoneTown(): string {
  const dome = (x: number, y: number, scale: number, colour: string): string =>
    at(
      x,
      y,
      scale,
      line('M0-70v-20', GOLD, 4),
      shape('M-34 0Q-56-40 0-74Q56-40 34 0z', colour),
      veil('M0-74Q56-40 34 0H14Q30-40 0-74', '#fff', 0.25),
      box(-38, -3, 76, 8, GOLD, 3),
    );
  const doorway = (x: number, y: number, scale: number): string =>
    at(x, y, scale, shape('M-10 0v-22q0-8 10-14q10 6 10 14V0z', '#8e3f48'));
  return at(
    760,
    590,
    1,
    box(84, -210, 28, 210, '#f7cd96'),
    box(78, -168, 40, 9, '#d98b5c'),
    dome(98, -210, 0.48, '#e2574c'),
    box(-40, -136, 100, 136, '#ffe0ac'),
    box(-40, -136, 22, 136, '#e8ac7c'),
    dome(10, -138, 1.15, TEAL),
    box(-110, -96, 56, 96, '#f2bd86'),
    dome(-82, -97, 0.6, GOLD),
    shape(`M-130 0v-62${'h12v9h12v-9'.repeat(12)}V0z`, '#eaa670'),
    shape('M-22 0v-80h64V0z', '#ffe8bd'),
    line('M-16-72h52', TEAL, 6),
    spots(
      '10 0 1.7, -82 -66 .6, 0 -94 .7, 30 -94 .7, 98 -176 .65, 98 -110 .65, -80 -14 .6, 90 -14 .6',
      doorway,
    ),
  );
}

function flyingCarpet(): string {
  return group(
    'translate(752 256) rotate(-8)',
    shape('M-104 6Q-50-30 10-12T116-24L100 22Q50 44-4 28T-116 44z', '#b52d58'),
    line('M-92 12Q-50-18 8-2T100-8L92 16Q50 34-2 20T-100 28z', GOLD, 3.5),
    line(
      'M-104 6l-14-4m10 17l-14-2m10 15l-14 0m10 14l-12 4M116-24l14-4m-19 19l14-2m-19 17h14m-20 16l14 2',
      GOLD,
      4,
    ),
    friend('rabbit', 0, 12, 0.8, { seated: true, arms: 'cheer' }),
  );
}

function camel(x: number, y: number, scale: number, cloth: string, load: string): string {
  return at(
    x,
    y,
    scale,
    shadow(-6, -2, 84, 10),
    figure('camel', 0, -94, 200, { flip: true }),
    shape('M-62-128Q-24-180 16-128L12-82H-60z', cloth),
    line('M-58-94H10', '#fff3d6', 4),
    line('M-56-78h1m15 0h1m15 0h1m15 0h1m15 0h1', GOLD, 8),
    load,
  );
}

function caravan(): string {
  return layers(
    line('M160 748Q230 810 320 766M450 736Q456 810 492 816', '#ffe6ae', 2.5),
    camel(
      104,
      850,
      0.86,
      '#7d55c4',
      layers(figure('amphora', -40, -172, 62, { tilt: -10 }), figure('watermelon', 0, -164, 44)),
    ),
    camel(368, 860, 1, TEAL, friend('panda', -24, -138, 0.66, { seated: true, arms: 'wave' })),
    shadow(540, 876, 40),
    friend('fox', 540, 874, 0.84, { arms: 'reach' }),
  );
}

function oasis(): string {
  const pool =
    'M290 1040Q270 984 380 974Q420 930 560 950Q640 966 720 940T920 940V1130Q760 1190 520 1160Q380 1160 370 1110Q290 1090 290 1040';
  return layers(
    faint(0.5, line(pool, '#c8804a', 30)),
    spots('330 1000 .6, 400 966 .5, 690 950 .6, 860 940 .7', (x, y, scale) => shrub(x, y, scale, FROND)),
    line(pool, '#fff0c8', 8),
    wash(pool, 930, 1160, '#ffe2b0', '#4fcbd0', '#1591b4'),
    faint(0.6, glints(16, [310, 990, 520, 130], '#fff', 44)),
    wake(440, 1102, 0.7),
    figure('flamingo', 440, 1030, 170, { flip: true }),
    wake(540, 1076, 0.5),
    figure('flamingo', 540, 1022, 126),
    reeds(336, 1130, 0.8),
    leaves(626, 950, 0.6, FROND),
  );
}

function tent(): string {
  const canopy = 'M-130 0L-104-96Q-40-110 0-166Q40-110 104-96L130 0z';
  return at(
    756,
    872,
    1,
    shadow(10, 2, 150, 14),
    line('M0-164v-30', '#7a2f3c', 4),
    shape('M0-196l36 10l-36 12z', TEAL),
    shape(canopy, '#fff3d6'),
    within(
      canopy,
      line('M-130-118H130M-140-14H140', '#7d55c4', 12),
      line(`M-140-50${'l10-12l10 12'.repeat(14)}`, '#e2574c', 5),
    ),
    shape('M-66 0Q-20-40 0-96Q20-40 66 0z', '#6e2c48'),
    halo(0, -30, 56, '#ffb84a'),
    shape(`M-104-98H104${'q-13 24-26 0'.repeat(8)}z`, TEAL),
    shape('M-70-2H70l22 26H-92z', '#b52d58'),
    line('M-70 12H70', GOLD, 4),
    friend('bear', 0, 10, 0.6, { seated: true }),
    standing('teapot', 56, 18, 40),
  );
}

function cactusGarden(): string {
  return layers(
    shape('M0 1090Q160 1080 300 1170T900 1170V1200H0z', '#b85a44'),
    saguaro(84, 1190, 1.05, FROND),
    bloom(32, 1032, 1.2, { ink: '#ff7fa6' }),
    bloom(136, 1008, 1.2, { ink: '#ff7fa6' }),
    standing('owl', 84, 982, 70),
    pebble(190, 1186, 1.7, ROCK),
    standing('turtle', 196, 1130, 96, { flip: true }),
    spots('20 1210 .9, 350 1210 .6, 660 1214 .7', (x, y, scale) => leaves(x, y, scale, AGAVE)),
    pebble(790, 1190, 2, ROCK),
    standing('snake', 786, 1124, 110),
    leaves(880, 1210, 1.1, AGAVE),
    spots('350 1156, 660 1150', (x, y) => bloom(x, y, 0.9, { ink: '#ff7fa6' })),
  );
}

export function desertPicture(): string {
  return chapterPicture(
    sky(540, '#5a5cb8', '#c87bb4', '#ff9f7c', '#ffe08e'),
    specks(24, [0, 0, 900, 130], '#fff3d6', 3.5),
    spots('50 50 1.2, 340 40 .8, 560 90 1, 612 250 .8, 650 200 .6, 690 60 .7, 850 70 1.2', (x, y, scale) =>
      sparkle(x, y, 12 * scale, '#fff0b0'),
    ),
    shape('M462 24a32 32 0 1 0 30 46a27 27 0 0 1-30-46', '#fff3c8'),
    faint(0.5, line('M180 330h110m-70 20h160', '#ffd9b8', 12)),
    halo(310, 470, 260, '#fff6c0'),
    disc(310, 460, 82, '#fffbdc'),
    spots('210 540 .6, 440 540 -.7, 660 530 .9', (x, y, scale) => mesa(x, y, scale, { ink: '#dc8c88' })),
    spots('270 380 .6, 320 356 .45, 362 390 .5', (x, y, scale) => farBird(x, y, scale, { ink: '#8e3f48' })),
    wash(below('M0 540Q200 510 380 540T900 530'), 520, 660, '#ffd98a', '#f3ad62'),
    sandstoneTown(),
    spots('640 600 .36, 884 604 -.42', (x, y, scale) => palm(x, y, scale, FROND)),
    spots('260 560, 304 558, 348 562', (x, y) => walker(x, y, 1, { ink: '#a8503c' })),
    stoneArch(),
    burrow(),
    standing('eagle', 500, 174, 84),
    wash(below('M0 630Q200 640 420 596Q620 650 900 610'), 590, 800, '#ffcf7a', '#f0a055'),
    wash('M0 630Q200 640 420 596Q380 660 500 700T620 900H0z', 600, 860, '#9c4a62', '#c4624e'),
    wash(below('M0 836Q240 872 480 840T900 800'), 800, 1200, '#ffd584', '#f0a055', '#d97844'),
    faint(
      0.4,
      line(
        strew(26, [0, 880, 860, 230], (x, y) => `M${x} ${y}q16-8 32 0t32 0`) +
          strew(9, [540, 640, 320, 70], (x, y) => `M${x} ${y}q12-5 24 0t24 0`),
        '#c8604a',
        3,
      ),
    ),
    spots('250 920 .6, 204 930 .35', (x, y, scale) => pebble(x, y, scale, ROCK)),
    palm(624, 920, 1.1, FROND),
    palm(900, 900, -0.9, FROND),
    tent(),
    caravan(),
    oasis(),
    cactusGarden(),
    flyingCarpet(),
  );
}
