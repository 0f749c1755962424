import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, group, line, oval, repeat, rosette, shape } from '../../svg.ts';
import { halo, shadow } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { friend } from '../kit/folk.ts';
import { layers, spots } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';
import { bough, crown, grass, shrub, treetops } from '../kit/plants.ts';
import { AMBER, fern, LEAF_COLOURS, maple, pumpkin, SCARLET, toadstool, YELLOW } from './parts.ts';

const BARK = '#74452f';
const PLANK = '#c98a4e';

const fir = motif(shape('M0-200l34 62h-14l34 60H36L72-14H8V0H-8v-14h-64l36-64h-18l34-60h-14z', INK));

const birch = motif(
  shape('M-9 0l3-300H6L10 0z', '#fff3dc'),
  line('M-7-40h8M2-84h6M-6-130h7M1-170h5M-5-210h6', '#8a6a58', 4),
  bough(0, -250, 0.75),
  bough(4, -300, 0.62),
  bough(2, -344, 0.42),
);

function lantern(x: number, y: number): string {
  return layers(
    halo(x, y + 30, 48, '#fff0a0'),
    at(
      x,
      y,
      1,
      line('M0-14v26', '#4a2c24', 2.5),
      box(-11, 16, 22, 28, '#ffc93c', 5),
      oval(0, 31, 5, 9, '#fffbe0'),
      line('M-11 16v28M11 16v28', '#4a2c24', 2),
      line('M-12 16L0 9l12 7zM-10 45h20', '#4a2c24', 5),
    ),
  );
}

function greatTree(): string {
  return layers(
    shadow(450, 858, 230, 26),
    wash(
      'M270 862Q364 820 366 680T350 430Q300 340 170 316Q70 300 30 200h30Q110 282 220 278Q320 282 390 340L396 250L290 170h50l80 40V150h70v60l80-40h44L516 256l4 74Q620 266 720 272Q810 270 846 200h28Q840 300 740 304Q620 312 550 430Q526 600 540 700T640 862q-60 10-104-14q-80 30-170 2q-40 20-96 12',
      200,
      860,
      '#5e3628',
      '#8f5a3a',
    ),
    line('M388 600q6 60-2 110M514 590q-6 70 6 130M360 790q-10 30-34 50M548 790q10 30 34 50', '#66392a', 5),
    at(
      452,
      852,
      1,
      shape('M-52 0v-76q2-48 52-48t52 48V0z', '#5a3226'),
      shape('M-42 0v-76q2-38 42-38t42 38V0z', '#2f8f86'),
      line('M-21-4v-92M21-4v-92M0-4v-50', '#22736e', 3),
      disc(0, -78, 17, PLANK),
      disc(0, -78, 12, '#ffe680'),
      disc(30, -44, 5, '#ffd451'),
      box(-60, -3, 120, 13, '#b9a48e', 6),
    ),
    oval(452, 664, 30, 36, '#a8703f'),
    oval(452, 666, 23, 29, '#3c221c'),
    figure('mouse-face', 452, 672, 44),
  );
}

function treeHouse(): string {
  const gable = 'M-128 0v-150L0-246l128 96V0z';
  const rafters = 'M-164-130Q-70-180 0-262Q70-180 164-130';
  return at(
    450,
    540,
    1,
    line('M-170 10L-80 96M170 10L84 96', '#5e3628', 13),
    box(66, -256, 26, 70, '#8b8490'),
    box(60, -264, 38, 12, '#6c6674', 3),
    wash(gable, -240, 0, '#e0a25c', '#f5c884'),
    line('M-100-170h200M-126-142h252M-126-114h252M-126-86h252M-126-58h252M-126-30h252', PLANK, 2.5),
    line(rafters, '#1f6a6c', 32),
    group('translate(0 -7)', line(rafters, '#37a094', 18)),
    disc(0, -182, 25, BARK),
    disc(0, -182, 19, '#ffe680'),
    line('M0-201v38M-19-182h38', BARK, 3.5),
    box(-104, -128, 84, 76, BARK, 8),
    box(-97, -121, 70, 62, '#ffe680', 4),
    shape('M-86-59q0-20 24-20t24 20z', '#f0503f'),
    figure('panda', -62, -94, 52, { tilt: 8 }),
    shape('M-97-121h24q-4 22-24 30zM-27-121h-24q4 22 24 30z', '#2f8f86'),
    box(-110, -60, 96, 9, '#a3643a', 4),
    shape('M20 0v-104q2-32 40-32t40 32V0z', BARK),
    shape('M28 0v-104q2-24 32-24t32 24V0z', '#ffd566'),
    friend('rabbit', 60, -4, 0.74, { arms: 'wave' }),
    line(
      `M-200-42H10M116-42h84${repeat(8, (post) => `M${-194 + post * 28}-42V0`)}M122-42V0m36-42V0m36-42V0`,
      '#a3643a',
      7,
    ),
    box(-212, -4, 424, 20, PLANK, 6),
    line('M-204 13h408', '#8f5a3a', 6),
  );
}

function ladderAndHoist(): string {
  return layers(
    line('M268 556q-6 150-26 290M318 556q-6 150-26 290', '#6a4430', 4),
    line(
      repeat(7, (rung) => `M${262 - rung * rung * 0.4 - rung} ${590 + rung * 38}h60`),
      '#b5713a',
      9,
    ),
    line('M690 296V470M700 296Q730 560 716 716', '#6a4430', 3),
    disc(694, 300, 12, PLANK),
    figure('red-apple', 678, 498, 36),
    figure('red-apple', 704, 496, 36),
    line('M656 512L690 466l34 46', '#6a4430', 3),
    shape('M652 508h76l-10 44h-56z', '#d9a050'),
    line('M654 510h72M660 526h60M664 540h52', '#a3643a', 4),
    shadow(766, 822, 50),
    friend('bear', 766, 820, 1.02, { arms: 'wave' }),
  );
}

function canopy(): string {
  return layers(
    spots('60 190 1.1, 250 170 1.1, 450 130 1.3, 650 160 1.1, 850 190 1', (x, y, scale) =>
      bough(x, y, scale, SCARLET),
    ),
    spots('20 60 1.2, 200 50 1.2, 560 30 1.2, 340 110 .7', (x, y, scale) => bough(x, y, scale, AMBER)),
    spots('390 10 .9, 730 70 1.05, 880 50 1', (x, y, scale) => bough(x, y, scale, YELLOW)),
    strew(22, [0, 10, 900, 220], (x, y, index) =>
      maple(x, y, 0.8, { ink: LEAF_COLOURS[index % 3], tilt: index * 47 }),
    ),
    line(
      'M46 220Q60 186 130 194T250 170M450 240q-6-40-40-62q60 10 120-10M860 220Q830 180 760 196T670 190',
      '#5e3628',
      13,
    ),
    spots(
      '30 216, 58 236, 856 232, 880 210, 256 164, 276 186, 664 186, 644 204, 404 176, 536 164',
      (x, y, _, index) => maple(x, y, 1.2, { ink: LEAF_COLOURS[1 + (index % 2)], tilt: index * 80 }),
    ),
    figure('chipmunk', 140, 146, 104, { flip: true }),
    figure('chestnut', 208, 160, 38),
    figure('bird', 440, 148, 68, { flip: true }),
    figure('bird', 500, 142, 58),
    figure('owl', 756, 144, 108),
    lantern(130, 316),
    lantern(220, 340),
    lantern(790, 306),
  );
}

function harvestCart(): string {
  const wheel = (x: number): string =>
    at(
      x,
      -6,
      1,
      disc(0, 0, 36, '#5e3628'),
      disc(0, 0, 28, '#e9b96a'),
      rosette(8, line('M0 0v-28', '#5e3628', 4)),
      disc(0, 0, 7, '#2f8f86'),
    );
  return at(
    752,
    1104,
    1,
    shadow(0, 28, 130),
    line('M-100-50l-70-24', BARK, 8),
    pumpkin(-50, -74, 0.95),
    pumpkin(54, -74, 1),
    pumpkin(4, -116, 0.85),
    figure('grapes', 2, -96, 60),
    figure('red-apple', 98, -92, 38),
    shape('M-116-84h232l-14 72h-204z', '#2f8f86'),
    line('M-110-60h220M-106-36h212', '#22736e', 3),
    line('M-118-84h236', '#59b8a8', 9),
    wheel(-56),
    wheel(60),
  );
}

function leafPile(): string {
  return layers(
    shadow(450, 1128, 140),
    friend('fox', 444, 1092, 1.1, { arms: 'cheer' }),
    crown(390, 1100, 0.6, SCARLET),
    crown(510, 1102, 0.6, AMBER),
    crown(450, 1110, 0.66, YELLOW),
    strew(16, [350, 1070, 200, 70], (x, y, index) =>
      maple(x, y, 0.9, { ink: LEAF_COLOURS[index % 3], tilt: index * 67 }),
    ),
    spots('350 950, 372 916, 530 930, 556 980, 334 1004', (x, y, _, index) =>
      maple(x, y, 0.9, { ink: LEAF_COLOURS[(index % 2) * 2], tilt: index * 70 }),
    ),
  );
}

function toadstools(): string {
  return layers(
    fern(20, 1130, 1.5, { base: '#2c6444', ink: '#478a4c', tilt: 10 }),
    shadow(130, 1134, 70),
    toadstool(110, 1130, 2.3, { ink: '#e2392f' }),
    standing('snail', 112, 972, 64, { flip: true }),
    toadstool(36, 1180, 1.1, { ink: '#f58a2a' }),
    standing('hedgehog', 226, 1180, 124, { flip: true }),
    figure('red-apple', 214, 1086, 44, { tilt: -14 }),
  );
}

export function woodPicture(): string {
  return chapterPicture(
    sky(600, '#4fa8c8', '#9fd8dc', '#fff3c8'),
    shape(below(treetops(900, 50, (x) => 500 + 40 * Math.sin(x / 110))), '#f6cf8c'),
    shape(below(treetops(900, 64, (x) => 590 + 26 * Math.cos(x / 90))), '#eeab68'),
    spots('30 690 1.3, 210 680 .9, 640 680 .9, 880 690 1.4', (x, y, scale) =>
      fir(x, y, scale, { ink: '#4f8f7c' }),
    ),
    wash(below('M0 670Q220 630 450 670T900 660'), 640, 1200, '#d4cc5c', '#9fae48', '#5f7f3c'),
    spots('96 720 .9, 820 700 .8', (x, y, scale) => birch(x, y, scale, YELLOW)),
    spots('30 736 1, 200 700 .7, 630 712 .8, 860 724 1', (x, y, scale, index) =>
      shrub(x, y, scale, index % 2 ? AMBER : SCARLET),
    ),
    shape('M400 856h104q20 80 110 150t40 194H290q130-150 110-344', '#f0d08c'),
    grass(40, [0, 740, 900, 440], '#6f8c38'),
    strew(54, [0, 740, 900, 460], (x, y, index) =>
      maple(x, y, 0.4 + (y - 700) / 1100, { ink: LEAF_COLOURS[index % 3], tilt: index * 53 }),
    ),
    greatTree(),
    canopy(),
    treeHouse(),
    ladderAndHoist(),
    standing('deer', 120, 876, 210, { flip: true }),
    spots('596 870 .6, 630 880 .4, 340 876 .45', (x, y, scale) => toadstool(x, y, scale, { ink: '#e2392f' })),
    shadow(856, 870, 38),
    pumpkin(856, 870, 0.7),
    leafPile(),
    harvestCart(),
    toadstools(),
    spots('300 1230 .8 , 620 1230 .8, 890 1220 1', (x, y, scale) =>
      fern(x, y, scale, { base: '#2c6444', ink: '#478a4c', tilt: -12 }),
    ),
    spots('40 400, 190 450, 860 380, 620 370, 770 560', (x, y, _, index) =>
      maple(x, y, 0.8, { ink: LEAF_COLOURS[(index % 2) * 2], tilt: index * 70 }),
    ),
  );
}
