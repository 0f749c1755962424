import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, rosette, shape } from '../../svg.ts';
import { halo, shadow, specks, veil } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { friend } from '../kit/folk.ts';
import { each, layers, spots, within } from '../kit/layout.ts';
import { BASE, INK, motif, type Tones } from '../kit/motif.ts';
import { cumulus, glints, pebble, swallow, wake } from '../kit/nature.ts';
import { bloom, bough, crown, grass, leaves, reeds, shrub, tree } from '../kit/plants.ts';
import { CLOUD, FRESH, PINK, rainbow, tulip } from './parts.ts';

const DEEP: Tones = { base: '#23794d', ink: '#389a52' };
const HAZY: Tones = { base: '#62b184', ink: '#8bcd8a' };
const TIMBER = '#8a5a3c';

const lupin = motif(
  line('M0 0v-120', '#2c8a4a', 4),
  repeat(7, (row) => oval(0, -44 - row * 14, 19 - row * 2, 8, BASE)),
  line(
    repeat(7, (row) => `M${9 - row} ${-46 - row * 14}h1`),
    INK,
    8,
  ),
);

const daisy = motif(
  rosette(10, oval(0, -21, 6.5, 15, '#fff')),
  disc(0, 0, 11, '#f7ae1e'),
  disc(2, -2, 8, '#ffd23f'),
);

const seed = motif(
  line('M0 0v22', '#fff', 1.6),
  repeat(5, (ray) => group(`rotate(${ray * 32 - 64})`, line('M0 0v-13', '#fff', 1.6))),
);

function casement(x: number, y: number, inside = ''): string {
  return at(
    x,
    y,
    1,
    box(-42, -28, 84, 56, '#3d9ac2', 4),
    box(-25, -30, 50, 60, '#fff', 4),
    box(-21, -26, 42, 52, '#ffd77a', 2),
    inside || line('M0-26v52M-21 0h42', '#fff', 3.5),
    box(-32, 28, 64, 14, TIMBER, 3),
    line('M-28 27h56', '#3f9f4e', 11),
    spots('-24 25, -8 27, 8 24, 24 27', (left, top, _, index) =>
      bloom(left, top, 0.55, { ink: index % 2 ? '#fff' : '#f2506e' }),
    ),
  );
}

function cottage(): string {
  const thatch =
    'M-186-108Q-176-200-128-250Q0-266 128-250Q176-200 186-108Q130-96 62-108Q40-150 0-150T-62-108Q-130-96-186-108';
  return at(
    640,
    622,
    1,
    shadow(-20, 2, 210, 18),
    faint(
      0.85,
      spots('104 -324 7, 118 -340 10, 142 -350 13', (x, y, radius) => disc(x, y, radius, '#fff')),
    ),
    box(80, -300, 40, 70, '#cf6b50'),
    line('M84-282h18m-6 14h20', '#eea07e', 4),
    box(74, -310, 52, 14, '#a8503f', 4),
    box(-160, -160, 320, 160, '#fff6e0'),
    line('M-157-110V-4M157-110V-4', TIMBER, 8),
    box(-162, -18, 324, 20, '#cdbba4', 4),
    group('translate(0 14) scale(.9 1)', veil(thatch, '#a06a48', 0.3)),
    group('translate(0 7)', shape(thatch, '#c07d2e')),
    wash(thatch, -260, -100, '#ffd873', '#eaa843'),
    line(
      strew(44, [-140, -222, 280, 62], (x, y) => `M${x} ${y}l${Math.round(x / 32)} 14`) +
        'M-160-140l-4 18m24-14l-3 18m26-22l-2 16m26-12l-1 16M160-140l4 18m-24-14l3 18m-26-22l2 16m-26-12l1 16',
      '#d9932f',
      2.5,
    ),
    shape(`M-128-252Q0-270 128-252l16 20${'q-18 22-36 0'.repeat(8)}z`, '#d68c35'),
    shape('M-44-168q4-54 44-54t44 54q-44-10-88 0', '#b9752b'),
    disc(0, -192, 22, '#fff'),
    disc(0, -192, 17, '#7cc7ee'),
    line('M0-209v34M-17-192h34', '#fff', 3),
    shape('M-38 0v-78q2-40 38-40t38 40V0z', '#dcc8ac'),
    shape('M-30 0v-78q2-32 30-32t30 32V0z', '#e2493f'),
    line('M-15-4v-62M0-4v-56M15-4v-62', '#c53833', 2),
    shape('M0-70q-22-16-10-24q6-3 10 4q4-7 10-4q12 8-10 24', '#ffe9a8'),
    disc(21, -46, 4, '#ffd23f'),
    box(-46, -3, 92, 12, '#b9a892', 5),
    casement(-98, -64, figure('cat-face', 0, 4, 46)),
    casement(98, -64),
    spots('-166 -14 .34, -168 -52 .24, -164 -84 .2, 172 -12 .4', (x, y, scale) => crown(x, y, scale, FRESH)),
    spots('-182 -14, -156 -22, -174 -50, -160 -64, -168 -88, 160 -20, 186 -10, 178 -28', (x, y) =>
      bloom(x, y, 0.55, { ink: '#ff8fb5' }),
    ),
  );
}

function farHills(): string {
  const fields = 'M0 470Q170 380 340 440T900 420V700H0z';
  return layers(
    wash(below('M0 400Q90 330 190 372Q290 300 400 370T900 340'), 320, 460, '#8fbfe3', '#c6e9e2'),
    shape(fields, '#b7e28a'),
    within(
      fields,
      each(['#ff9db8', '#fff1a0', '#ff8577', '#fff', '#cfa8f5', '#ffd95e'], (colour, row) =>
        specks(22, [100 + (row % 3) * 90, 430 + row * 12, 130, 22], colour, 4.5),
      ),
    ),
    spots('372 452 .3, 404 462 .38, 440 470 .3', (x, y, scale) => tree(x, y, scale, HAZY)),
  );
}

function appleTree(): string {
  return layers(
    shadow(90, 662, 150, 18),
    shape(
      'M-10 668Q34 640 34 520T0 250h60q10 50 22 70Q130 250 300 232l2 16Q140 280 104 390Q92 600 140 664q-40 8-66-6q-30 16-84 10',
      TIMBER,
    ),
    line('M82 400q-8 90-2 150M56 480q4 80-8 140M92 590q4 30 16 54', '#a9764c', 5),
    line('M152 296l22 256M252 256l8 290', '#f3e2b8', 4),
    friend('rabbit', 216, 550, 0.88, { arms: 'cheer', seated: true }),
    line('M166 558l104-6', '#b5713a', 10),
    spots('20 250 1, 300 236 .3, 262 196 .72, 200 150 .8, 110 180 1.1, 240 40 1', (x, y, scale) =>
      bough(x, y, scale, DEEP),
    ),
    spots('10 120 1.1, 170 92 1.05, 60 16 1.1, 292 120 .55', (x, y, scale) => bough(x, y, scale, FRESH)),
    strew(34, [0, 0, 300, 220], (x, y, index) =>
      bloom(x, y, 0.55 + (index % 3) * 0.17, { ink: index % 3 ? '#fff' : '#ffc9dc' }),
    ),
    at(
      150,
      190,
      1,
      line('M0-50v-30', '#f3e2b8', 3),
      shape('M-30 34v-52L0-46l30 28v52z', '#ffe08a'),
      line('M-38-14L0-50l38 36', '#e2493f', 11),
      disc(0, -6, 14, '#5a3a2c'),
      line('M-34 36H84', '#b5713a', 7),
      figure('bird', 60, 6, 62),
    ),
  );
}

function stream(): string {
  const course =
    'M372 506Q300 530 322 566Q380 620 296 680Q200 740 190 830Q160 920 0 950V1200H230Q250 1080 330 960Q400 860 372 780Q360 730 396 680Q450 610 366 560Q336 532 388 508z';
  return layers(
    line(course, '#dcf0a4', 14),
    wash(course, 500, 1200, '#c4f0ff', '#55c1ee', '#2c9bdc'),
    faint(
      0.6,
      glints(7, [340, 580, 36, 100], '#fff', 22),
      glints(8, [210, 840, 110, 110], '#fff', 34),
      glints(16, [0, 980, 210, 210], '#fff', 36),
    ),
  );
}

function bridge(): string {
  return at(
    285,
    812,
    1,
    veil('M-84 0q10-70 84-70T84 0Q0 44-84 0', '#175a90', 0.4),
    shape('M-180-44Q0-176 180-44v20Q0-120-180-24z', '#b5a08e'),
    standing('hedgehog', -14, -100, 92, { flip: true }),
    figure('strawberry', -32, -176, 42, { tilt: -10 }),
    wash('M-186 4v-40Q0-164 186-36V4H84Q74-62 0-62T-84 4z', -100, 0, '#f1e3cd', '#cdb9a2'),
    line('M-91 0Q-80-68 0-68T91 0', '#a8927e', 16),
    line(
      'M-99-10l16 4m-3-32l13 10m10-32l9 14m24-26l3 15M0-76v15m30-11l-3 15m36-3l-9 14m32 8l-13 10m26 18l-16 4',
      '#eadbc4',
      3,
    ),
    line('M-166-14h20m10-22h22m-12 30h14M166-14h-20m-10-22h-22m12 30h-14', '#b9a48e', 9),
    line('M-186-38Q0-166 186-38', '#fff6e4', 12),
    box(-200, -58, 26, 66, '#e4d3ba', 8),
    box(174, -58, 26, 66, '#e4d3ba', 8),
  );
}

function beehive(): string {
  return at(
    820,
    790,
    1,
    shadow(-6, 0, 54),
    line('M-28 0l6-22M28 0l-6-22M-44-24h88', TIMBER, 8),
    shape('M-40-28q-2-74 40-74t40 74z', '#f5bd4a'),
    line('M-38-44q38 8 76 0M-35-62q35 8 70 0M-27-80q27 7 54 0', '#d68c35', 3.5),
    shape('M-10-28q0-20 10-20t10 20z', '#6a4028'),
    figure('honeybee', -72, -92, 44, { flip: true }),
    figure('honeybee', 48, -118, 34),
  );
}

function picnic(): string {
  const cloth = 'M430 950L770 940L850 1116Q600 1150 340 1126z';
  const checks = layers(
    repeat(6, (index) => veil(`M${430 + index * 62} 930h31L${386 + index * 92} 1150h-46z`, '#f2594b', 0.42)),
    repeat(4, (row) =>
      veil(`M330 ${950 + row * 42 + row * row * 2}h530v${19 + row * 2}H330z`, '#f2594b', 0.42),
    ),
  );
  const cup = (x: number, y: number): string =>
    at(
      x,
      y,
      1,
      oval(0, 0, 22, 7, '#fff'),
      line('M12-18q14 2 0 12', '#3d9ac2', 3),
      shape('M-14-22q0 22 14 22t14-22z', '#5db9e0'),
      oval(0, -22, 14, 4, '#a8683a'),
    );
  return layers(
    group('translate(-4 8)', veil(cloth, '#17503c', 0.25)),
    shape(cloth, '#fffaf0'),
    within(cloth, checks),
    shadow(540, 980, 56),
    friend('bear', 540, 974, 1.14, { arms: 'cheer', seated: true }),
    shadow(426, 1082, 54),
    friend('fox', 426, 1076, -1.1, { arms: 'reach', seated: true }),
    shadow(720, 1078, 56),
    friend('panda', 720, 1072, -1.12, { arms: 'wave', seated: true }),
    oval(574, 1080, 64, 16, '#fff'),
    figure('birthday-cake', 574, 1036, 108),
    cup(500, 1116),
    cup(660, 1116),
    standing('teapot', 636, 1000, 56),
    standing('honey-pot', 796, 1116, 58),
  );
}

function ducks(): string {
  const duckling = (x: number, y: number): string =>
    layers(
      wake(x, y + 6, 0.5),
      at(
        x,
        y,
        1,
        shape('M-20-6q20-10 44-10q0 26-26 26q-18 0-18-16', '#ffd93b'),
        disc(-12, -20, 13, '#ffe45e'),
        shape('M-23-23l-12 5l12 3z', '#f58a1f'),
        disc(-16, -23, 2.2, '#333'),
        line('M-2-4q8 6 15-3', '#eeb320', 3),
      ),
    );
  return layers(
    wake(104, 1070, 1.3),
    within('M0 900H250V1066Q100 1090 0 1066z', figure('duck', 100, 1034, 150)),
    spots('206 1020, 256 966, 296 906', duckling),
  );
}

function dandelionFlight(): string {
  return layers(
    group(
      'translate(790 62) rotate(14) scale(.92)',
      line('M0 0q6 50-4 110', '#5aa552', 4),
      faint(0.35, disc(0, 0, 50, '#fff')),
      rosette(14, seed(0, -38, 1.2)),
      disc(0, 0, 8, '#d9c98a'),
      figure('mouse', 24, 96, 88),
    ),
    spots('690 70 1, 650 36 .8, 856 190 1, 868 50 .8, 700 130 .7', (x, y, scale) =>
      seed(x, y, scale, { tilt: 20 }),
    ),
  );
}

function flowerBorder(): string {
  return layers(
    spots('290 1210 .9, 420 1240 .8, 560 1244 .8, 700 1236 .8, 870 1200 1.3', (x, y, scale) =>
      leaves(x, y, scale, DEEP),
    ),
    spots('880 1130 1.3, 846 1190 1, 268 1190 1', (x, y, scale) =>
      lupin(x, y, scale, { base: '#8468dc', ink: '#b9a4fa' }),
    ),
    spots('330 1168 .9, 404 1190 .65, 520 1180 .75, 660 1186 .6, 786 1172 .95', (x, y, scale) =>
      daisy(x, y, scale),
    ),
    spots('462 1230 1, 596 1236 1.1, 720 1226 1', (x, y, scale) => tulip(x, y, scale, { ink: '#ffcb2e' })),
  );
}

export function meadowPicture(): string {
  return chapterPicture(
    sky(440, '#3fa5f0', '#9adcfb', '#fff7d9'),
    halo(860, 300, 300, '#fff8cf'),
    faint(0.88, rainbow(590, 490, 330, 15)),
    cumulus(300, 370, 0.8, CLOUD),
    cumulus(860, 370, 0.9, CLOUD),
    cumulus(470, 70, -0.7, CLOUD),
    swallow(410, 150, 0.9, { tilt: 12 }),
    swallow(530, 104, 0.62, { tilt: -8 }),
    dandelionFlight(),
    farHills(),
    spots('850 540 1.2, 500 530 .8', (x, y, scale) => tree(x, y, scale, PINK)),
    wash(below('M0 530Q200 490 380 506T900 520'), 500, 1200, '#b4e46c', '#78c850', '#3fa24c'),
    veil('M0 720Q150 660 330 720T900 850V900Q600 830 400 900T0 860z', '#2f9a4a', 0.2),
    grass(80, [0, 620, 900, 560], '#489f45'),
    specks(90, [0, 540, 900, 640], '#fffbe0', 6),
    specks(50, [10, 570, 880, 560], '#ffdf4a', 7),
    stream(),
    shape('M606 624h68q10 110-200 182l-14-44q150-50 146-138M100 770Q50 780 0 770v56q60 4 100-12z', '#f5dfa8'),
    line('M628 654h22m-34 30h26m-62 32h26m-70 34h26', '#e0c088', 9),
    cottage(),
    appleTree(),
    standing('ewe', 408, 556, 58),
    standing('ewe', 300, 520, 42, { flip: true }),
    line(`M700 672h200m0-20H700${repeat(8, (post) => `M${712 + post * 26} 686v-48`)}`, '#fffaf0', 8),
    beehive(),
    repeat(3, (row) =>
      repeat(4 + row, (index) =>
        tulip(668 - row * 12 + index * 25 + row * row * 26, 772 + row * 44, 0.66 + row * 0.07, {
          ink: ['#ff7fae', '#f2493f', '#ffcb2e'][row],
        }),
      ),
    ),
    bridge(),
    shrub(96, 844, 0.7, FRESH),
    spots('76 820, 104 808, 116 830', (x, y) => bloom(x, y, 0.6, { ink: '#fff' })),
    standing('snail', 46, 800, 56, { flip: true }),
    reeds(30, 960, 0.9),
    reeds(140, 916, -0.6),
    spots('392 880 .5, 372 896 .3, 84 940 .5', (x, y, scale) =>
      pebble(x, y, scale, { base: '#a9a6a6', ink: '#d6d2c8' }),
    ),
    ducks(),
    spots('-6 680 .5, 128 676 .36', (x, y, scale) => leaves(x, y, scale, DEEP)),
    spots('30 690, 64 704, 104 690, 176 640, 214 606, 420 690, 450 660', (x, y) => daisy(x, y, 0.3)),
    oval(110, 1160, 50, 17, '#58b85a'),
    figure('lotus', 110, 1140, 62),
    picnic(),
    flowerBorder(),
    figure('butterfly', 540, 690, 54, { tilt: -20 }),
    figure('lady-beetle', 352, 1152, 34, { tilt: 30 }),
  );
}
