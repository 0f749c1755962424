import { cloud, sparkle } from '../../scenes/props.ts';
import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, group, line, oval, repeat, rosette, shape } from '../../svg.ts';
import { beads, dashes, halo, specks } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { villager } from '../kit/folk.ts';
import { each, layers, spots } from '../kit/layout.ts';
import { thicket } from '../kit/plants.ts';
import { clockTower, cottage, cypress, firefly, gabled, LAMP, moon, SLATE, streetLamp } from './parts.ts';

const WALLS = ['#7f86c9', '#c98a9a', '#5f9fb0', '#c9a383', '#9a7fc0'];
const UNLIT = { ink: '#123f52' };

function windmill(): string {
  return layers(
    shape('M-36 10l14-110h44l14 110z', '#8f96d0'),
    shape('M-28-98q28-56 56 0z', '#7a3f62'),
    box(-8, -44, 16, 24, LAMP, 7),
    group(
      'translate(0 -102) rotate(28)',
      rosette(4, layers(line('M0 0v-88', '#e6dcf0', 4), dashes('M11-22v-66', '#c9c4ec', 20, 9, 2))),
    ),
    disc(0, -102, 7, SLATE),
  );
}

function observatory(): string {
  return layers(
    group(
      'translate(6 -104) rotate(-34)',
      box(0, -8, 50, 16, '#c98a3a'),
      box(40, -12, 36, 24, '#e0a94a'),
      box(72, -15, 9, 30, '#ffe08a', 3),
    ),
    shape('M-58-66a58 58 0 0 1 116 0z', '#4fb0b8'),
    line('M0-124q-30 20-30 58M0-124q30 20 30 58', '#2f8f96', 4),
    box(-54, -66, 108, 110, '#a9a0d0'),
    line('M-62-66H62', '#7a6aa3', 8),
    disc(0, -30, 27, LAMP),
    figure('rabbit-face', 0, -31, 46),
  );
}

function owlTree(): string {
  const crown = [
    [20, 30, 1.5],
    [170, 10, 1.2],
    [-10, 130, 0.9],
    [270, -6, 0.8],
  ];
  return layers(
    shape(
      'M0 60h40q-10 130 10 204q90 20 220-18l4 10q-110 50-226 40Q20 420 34 560q0 120 24 200H0z',
      '#4a3458',
    ),
    each(crown, ([x, y, size]) =>
      layers(
        thicket(x, y + 30, size, { ink: '#12404f' }),
        thicket(x - 10, y, size * 0.8, { ink: '#1a5a60' }),
      ),
    ),
    figure('owl', 112, 212, 132),
    figure('owl', 208, 226, 78, { tilt: -8 }),
  );
}

function stairs(): string {
  const flight =
    'M378 610h64q20 90 70 150t10 180q-40 80-10 260H250q10-170 110-270q80-80 50-160q-26-70-32-160';
  const steps = [
    [386, 640, 58],
    [392, 672, 66],
    [400, 706, 76],
    [412, 742, 84],
    [422, 782, 102],
    [424, 826, 114],
    [404, 872, 134],
    [368, 924, 156],
    [322, 982, 182],
    [286, 1046, 212],
    [264, 1116, 238],
  ];
  return layers(
    wash(flight, 610, 1200, '#d9b990', '#8f86b8', '#5d5f9e'),
    line(
      each(steps, ([x, y, width]) => `M${x} ${y}h${width}`),
      '#232a5c44',
      6,
    ),
  );
}

function bedroom(): string {
  return layers(
    box(86, -330, 50, 130, '#9c587a'),
    box(80, -338, 62, 14, '#7a3f62', 3),
    shape('M-160 0v-180L0-300l170 120V0z', '#6c78b8'),
    line('M-172-168L0-300l180 130', '#7a3f62', 28),
    beads('M-166-154L0-282l180 130', '#7a3f62', 20, 20),
    halo(0, -124, 170, '#ffd66b88'),
    disc(0, -124, 102, SLATE),
    disc(0, -124, 92, '#ffdf94'),
    box(-76, -150, 84, 58, '#fff', 22),
    disc(-58, -166, 13, '#a9683a'),
    disc(-4, -168, 13, '#a9683a'),
    oval(-30, -136, 40, 35, '#a9683a'),
    oval(-30, -122, 17, 13, '#f3cf9e'),
    oval(-30, -127, 6, 4, '#33263f'),
    line('M-54-142q7 7 14 0M-20-142q7 7 14 0M-35-118q5 4 10 0', '#33263f', 3),
    shape('M-60-160q20-46 66-38q24 10 30 36q-16-18-30-16l-4 18z', '#e8604f'),
    line('M-60-160q30-12 62 0M36-160h1', '#fff', 10),
    figure('teddy-bear', 42, -116, 58, { tilt: 10 }),
    shape('M-88-98q60-18 176 0a92 92 0 0 1-176 0', '#3f9fb0'),
    specks(11, [-56, -88, 112, 36], '#fff2b8', 7),
    line('M-86-98q60-16 172 0', '#fff', 10),
  );
}

function garden(): string {
  return layers(
    shape('M0 1010q140-30 250 30q50 60 30 160H0z', '#14504f'),
    line(
      repeat(10, (paling) => `M${8 + paling * 26} ${Math.round(980 + (paling - 3) ** 2 * 0.7)}v60`),
      '#8f96d0',
      13,
    ),
    line('M0 1004q130-26 250 24', '#8f96d0', 6),
    thicket(30, 1070, 0.9, { ink: '#1a6560' }),
    thicket(230, 1090, 0.7, { ink: '#1a6560' }),
    halo(150, 1130, 150, '#e4ff7a55', 0.7),
    standing('mushroom', 44, 1172, 76),
    standing('hedgehog', 140, 1166, 112, { flip: true }),
    standing('hedgehog', 236, 1186, 64, { flip: true }),
  );
}

function street(plots: string, first: number): string {
  return spots(plots, (x, y, scale, index) =>
    layers(
      ((first + index) % 3 === 1 ? cottage : gabled)(x, y, scale, {
        ink: WALLS[(first + index * 2) % WALLS.length],
      }),
      thicket(x + 26 * scale, y + 12 * scale, scale * 0.42, { ink: '#1f6f6a' }),
      thicket(x - 40 * scale, y + 14 * scale, scale * 0.3, { ink: '#17585c' }),
    ),
  );
}

function countedSheep(): string {
  return layers(
    beads('M520 110q190-110 330 130', '#fff2b8', 4, 16),
    figure('ewe', 560, 76, 78, { tilt: -14 }),
    figure('ewe', 716, 96, 104, { tilt: 20 }),
    cloud(840, 272, 0.55, '#9db8e6'),
    figure('ewe', 838, 224, 84),
  );
}

function outskirts(): string {
  return layers(
    shape(below('M0 560q120-60 260 0t380 10q140-70 260-30'), '#1f5580'),
    at(800, 560, 0.85, windmill()),
    thicket(800, 576, 0.6, UNLIT),
    at(140, 510, 1, observatory()),
    thicket(90, 556, 0.7, UNLIT),
    thicket(190, 556, 0.6, UNLIT),
  );
}

function upperTown(): string {
  return layers(
    wash(below('M0 690Q200 540 410 530T900 700'), 530, 1200, '#2a7078', '#17485c', '#12304c'),
    cypress(318, 560, 0.8, UNLIT),
    cypress(500, 556, 0.75, UNLIT),
    street('250 590 0.7, 560 580 0.7, 170 640 0.7, 640 610 0.7, 90 660 0.7', 0),
    at(410, 592, 1.08, clockTower()),
    figure('rooster', 410, 66, 52),
  );
}

function lowerTown(): string {
  return layers(
    street('316 660 0.8, 516 664 0.75, 716 668 0.75, 810 700 0.8', 3),
    shape('M0 720q180-50 400-30l10 40Q200 720 0 770zM466 690q200-20 422 40v44q-220-60-400-44z', '#4a548f'),
    dashes('M0 742q180-48 396-32M500 710q200-18 400 42', '#6670ab', 8, 22, 14),
    cypress(30, 800, 1.1, UNLIT),
    thicket(850, 830, 1.1, { ink: '#2a8078' }),
    thicket(780, 910, 1.2, { ink: '#17585c' }),
    street('340 810 0.95, 610 810 1, 716 840 1, 220 830 1.05', 4),
    street('86 910 1.35', 0),
    thicket(190, 890, 0.8, { ink: '#17585c' }),
    thicket(310, 866, 0.7, { ink: '#1a6560' }),
    thicket(600, 866, 0.7, { ink: '#1a6560' }),
    thicket(20, 950, 0.8, { ink: '#17585c' }),
    figure('cat', 226, 690, 74, { flip: true }),
    streetLamp(388, 724, 0.6),
    streetLamp(540, 860, 0.9),
    standing('mouse', 470, 826, 58),
  );
}

function watchman(): string {
  return layers(
    halo(400, 1110, 150, '#ffd66b77', 0.4),
    streetLamp(300, 1050, 1.25),
    villager('fox', 400, 1130, 176, '#2f8f96', {
      hands: [
        [-36, -40],
        [54, -78],
      ],
    }),
    halo(470, 1072, 70, '#ffd66bdd'),
    line('M464 1038l6 16', '#141840', 3),
    box(456, 1056, 28, 34, '#fff2b8', 8),
    line('M458 1056h24M458 1090h24', '#141840', 5),
  );
}

export function hillPicture(): string {
  return chapterPicture(
    sky(640, '#0c1238', '#15306b', '#2a6f9a'),
    specks(110, [0, 0, 900, 560], '#cfe0ff', 3),
    strew(9, [280, 20, 620, 440], (x, y, index) => sparkle(x, y, 8 + (index % 3) * 3, '#fff2b8')),
    at(590, 300, 1.85, moon()),
    cloud(640, 470, 0.8, '#6f93c9'),
    countedSheep(),
    figure('bat', 560, 226, 76, { tilt: -12 }),
    figure('bat', 690, 350, 60, { tilt: 14 }),
    outskirts(),
    upperTown(),
    stairs(),
    lowerTown(),
    owlTree(),
    thicket(10, 770, 0.7, { ink: '#17585c' }),
    watchman(),
    garden(),
    at(736, 1200, 1, bedroom()),
    thicket(560, 1190, 0.8, { ink: '#1a6560' }),
    halo(846, 816, 80, '#bfe6ffaa'),
    figure('black-cat', 846, 820, 92),
    strew(26, [10, 880, 560, 300], (x, y, index) => firefly(x, y, 0.6 + (index % 3) * 0.25)),
    strew(4, [50, 310, 240, 80], (x, y) => firefly(x, y, 0.8)),
  );
}
