import { sparkle } from '../scenes/props.ts';
import {
  at,
  below,
  chapterPicture,
  figure,
  placeBackdrop,
  sky,
  standing,
  strew,
  wash,
} from '../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, rosette, shape } from '../svg.ts';
import {
  beads,
  beside,
  dashes,
  define,
  halo,
  INK,
  mirrored,
  motif,
  type Point,
  ribbon,
  walk,
} from './brushes.ts';
import { specks } from './day-props.ts';
import { CHEERING, villager } from './folk.ts';
import { roof, thicket } from './shared-motifs.ts';

const RED = '#dc3b30';
const GOLD = '#ffd35c';
const MARBLE = '#fff4ec';
const JADE = '#1fae9a';
const DEEP_JADE = '#128078';
const GILDED = { ink: '#f59f1f' };

const billow = motif(
  'billow',
  shape(
    'M-150 20q20-26 56-20c-6-40 44-56 64-30c14-44 86-36 84 10c30-14 56 4 54 26q30-2 52 14q-60 26-150 24T-150 20',
    INK,
  ),
  line('M-62 4c-14-22 22-30 24-10M6-6c-22-14 4-42 22-24q6 14-8 14', '#c070b030', 4),
);

const island = motif(
  'island',
  shape('M-100 0H100L84 36L62 44L48 84L26 92L4 140L-20 96L-42 86L-56 48L-82 38z', '#8f74c0'),
  shape('M30 0h70L84 36L62 44L48 84L26 92L4 140L14 70l18-24zM-60 0h30l-4 50l14 46l-22-10l-8-44z', '#6f5aa8'),
  shape('M-100 0h26l18 48l-26-10zM-14 0h24L-2 60l-10-20z', '#c9a0d4'),
  shape(
    'M-104 0q4-12 104-12T104 0q-6 14-22 8q-14 14-32 4q-20 12-40 2q-22 12-42 0q-18 10-34-4q-30 8-38-10',
    '#6fcf8f',
  ),
);

const hall = motif(
  'hall',
  box(-62, -50, 124, 50, '#ffdf8a'),
  dashes('M-60-22H60', '#d9823a', 30, 1.5, 5),
  dashes('M-64-25H65', RED, 50, 8, 16),
  line('M-64-4H64', RED, 7),
  roof(0, -54, 1),
);

const pagoda = motif(
  'pagoda',
  line('M0-190v-50', GOLD, 5),
  disc(0, -222, 8, GOLD),
  [0, 1, 2]
    .map((floor) => hall(0, [0, -76, -140][floor], 0.78 - floor * 0.13))
    .reverse()
    .join(''),
);

const crane = motif(
  'crane',
  line('M20 4l44 12M20 6l40 18', '#5a4a72', 2),
  shape('M-4 0Q-20-34 6-56Q10-30 20-2zM-20 0q20-14 50 4q-26 14-50-4', '#fff'),
  shape('M2 0Q20-40 56-42Q40-20 22 4z', '#f3e6fa'),
  shape('M56-42Q46-28 40-20l-4-18zM6-56l4 20l-14-6z', '#5a4a72'),
  line('M-18 0q-14-2-28-10', '#fff', 5),
  line('M-48-11l-12-2', '#f7ae2a', 2.5),
  disc(-46, -12, 3, RED),
);

const palace = motif(
  'palace',
  hall(0, -268, 0.78),
  hall(0, -168, 1.1),
  mirrored(pagoda(208, -30, 0.8), hall(128, -56, 0.7)),
  hall(0, -56, 1.35),
  shape('M-20-56v-34a20 20 0 0 1 40 0v34z', '#a8242a'),
  disc(0, -358, 11, GOLD),
  shape('M-170-58H170l6 30h72l6 30H-254l6-30h72z', MARBLE),
  line('M-174-28H174M-252 0H252', '#e0bfd4', 4),
  dashes('M-170-64H170M-248-34h72M176-34h72', MARBLE, 14, 4, 9),
  shape('M-24-58h48L44 4H-44z', RED),
  line('M-26-46h52M-30-34h60M-34-22h68M-38-10h76', '#ff8a6b', 2),
);

function dragonHead(): string {
  return [
    shape(
      'M10-44q50-30 90-10l-30 12q40 4 54 30l-38-4q28 18 26 46l-34-18q8 28-8 50l-20-30q-10 20-34 26z',
      '#ff7a3d',
    ),
    line('M6-46q10-40 52-62M26-80l-4-28M-14-48q-4-36 20-66', '#ffe08a', 10),
    shape('M-74 28q10 30 50 28l-8 26q26-6 36-30q40-4 46-40z', MARBLE),
    shape('M-84 10l100-4q-10 36-50 36q-34 0-50-32', '#a8242a'),
    oval(-40, 30, 20, 8, '#ff8a9a'),
    line('M-76 32q50 34 100-10', JADE, 15),
    shape('M-100-8c-4-30 26-34 38-20q16 0 24-12c20-30 90-16 92 26q0 40-40 36q-16-14-44-8q-66 10-70-22', JADE),
    shape('M-76 14l6 13l7-12zM-44 14l6 11l6-12z', '#fff'),
    shape('M34-30q20-24 42-18q-6 30-34 32z', DEEP_JADE),
    oval(-8, -22, 16, 17, '#fff'),
    disc(-12, -21, 10, '#33263f'),
    disc(-15, -25, 3.5, '#fff'),
    line('M-28-42q18-14 40 0', GOLD, 7),
    oval(-82, -14, 5, 4, DEEP_JADE),
    oval(20, 2, 12, 8, '#ff9aa8'),
    line('M-66-2c-20 40-60 10-70 50M-70-26c-10-40-50-10-60-46', GOLD, 4),
  ].join('');
}

function dragon(): string {
  const course: Point[] = [
    [250, 706],
    [340, 770],
    [350, 880],
    [450, 950],
    [570, 900],
    [630, 790],
    [730, 750],
    [810, 830],
    [790, 950],
    [730, 1040],
    [790, 1110],
  ];
  const steps = walk(course, 110);
  const girth = (share: number): number => 40 * Math.min(1, 0.8 + share, 0.12 + (1 - share) * 2.2);
  const along = (side: number, every: number, part: string): string =>
    steps
      .filter((_, index) => index % every === 1)
      .map((step) =>
        group(
          `translate(${beside(step, side * girth(step.share))}) rotate(${Math.round(step.heading)}) scale(${(girth(step.share) / 40).toFixed(1)})`,
          part,
        ),
      )
      .join('');
  const leg = (x: number, y: number, tilt: number): string =>
    group(
      `translate(${x} ${y}) rotate(${tilt})`,
      line('M0 0l-20 50l-38-4', DEEP_JADE, 24),
      line('M-64 42l-18-12M-66 48l-22 2M-62 54l-14 16', GOLD, 8),
    );
  const scale = line('M0-9q13 9 0 18', '#9ff0d0', 3);
  return [
    leg(336, 830, 20),
    leg(390, 940, -10),
    leg(620, 850, -90),
    at(
      786,
      1108,
      1,
      shape(
        'M0 0q10-40 60-44l-16 24q30-6 52 10l-34 12q22 10 26 34q-30-12-46-6q8 14 2 30Q0 40 0 0',
        '#ff7a3d',
      ),
      shape('M0 0q24-20 56-6l-20 10l12 18Q16 24 0 0', GOLD),
    ),
    along(-0.9, 3, shape('M-16 0Q-8-22 14-28Q8-12 16 0z', '#ff7a3d')),
    ribbon(steps, girth, JADE),
    ribbon(steps, girth, '#ffe9a8', [0.4, 1]),
    along(0.7, 2, line('M0-11v22', '#f0b85a', 2.5)),
    along(-0.6, 2, scale),
    along(-0.05, 2, group('translate(9)', scale)),
    at(218, 690, 1.1, dragonHead()),
  ].join('');
}

function phoenix(): string {
  const plume = (course: Point[], colour: string): string => {
    const steps = walk(course, 24);
    const [x, y] = course[course.length - 1];
    return (
      ribbon(steps, (share) => 3 + 11 * Math.sin(share * 2.6), colour) +
      ribbon(steps, () => 1.5, GOLD) +
      disc(x, y, 16, colour) +
      disc(x, y, 10, GOLD) +
      disc(x, y, 5, JADE)
    );
  };
  const wing = (colour: string, length: number): string =>
    repeat(6, (index) =>
      group(
        `rotate(${index * 15 - 20})`,
        shape(`M0 0Q-22-${length / 2} 4-${length - index * 9}Q22-${length / 2} 0 0`, colour),
      ),
    );
  const feathers = wing(RED, 130) + wing('#ff8a3d', 96) + wing(GOLD, 60);
  return [
    halo(10, 0, 170, '#ffe9a888'),
    plume(
      [
        [30, 20],
        [30, 80],
        [0, 130],
        [20, 180],
      ],
      '#ff8a3d',
    ),
    plume(
      [
        [30, 20],
        [100, 30],
        [140, 90],
        [130, 160],
      ],
      '#e8508a',
    ),
    plume(
      [
        [30, 20],
        [70, 70],
        [60, 130],
        [96, 200],
      ],
      RED,
    ),
    plume(
      [
        [30, 20],
        [100, 6],
        [146, 20],
        [160, 56],
      ],
      '#ff8a3d',
    ),
    group('translate(-14 0) rotate(-44) scale(.85)', feathers),
    shape('M-84-34c4-24 34-22 36 0q4 22 40 22q40 6 56 38q-70 26-104-10q-14-18-14-38z', RED),
    shape('M-70-22q0 20 14 38q26 26 70 20q-60-14-72-58z', GOLD),
    group('translate(4 6) rotate(14)', feathers),
    shape('M-82-38l-20 10l24 4z', GOLD),
    line('M-66-50q-4-14-14-18M-62-50q2-16-2-24M-58-48q10-10 12-20', GOLD, 4),
    disc(-68, -36, 5.5, '#fff'),
    disc(-69, -36, 3.2, '#33263f'),
  ].join('');
}

function peachTree(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    line('M0 0q10-30-4-60M4-30l24-26', '#7a4a52', 9),
    thicket(-20, -70, 0.55, { ink: '#f58ab8' }),
    thicket(26, -72, 0.5, { ink: '#f58ab8' }),
    thicket(0, -94, 0.55, { ink: '#ffb8d6' }),
    specks(9, [-50, -116, 100, 56], '#fff', 5),
  );
}

const bank = motif(
  'bank',
  shape('M-100 30H1800V400H-100z', INK),
  repeat(10, (index) =>
    billow(index * 190, (index % 3) * 14, 1 + (index % 2) * 0.2, { flip: index % 2 === 1 }),
  ),
);

function sunrise(): string {
  return [
    sky(760, '#4f62c9', '#a08ae0', '#ffb0c0', '#ffe0a0'),
    specks(40, [0, 0, 900, 170], '#fff', 3),
    at(450, 380, 1, faint(0.13, rosette(18, shape('M0 0L-60-760H60z', '#fff6d0')))),
    halo(450, 370, 380, '#fff2b8ee'),
    disc(450, 350, 205, '#fffadf'),
  ].join('');
}

function seaOfClouds(): string {
  return [
    bank(0, 640, 0.7, { ink: '#ffe9d0' }),
    bank(-70, 720, 0.9, { ink: '#ffd3c8' }),
    bank(0, 820, 1.1, { ink: '#f7b8d0' }),
    bank(-120, 950, 1.3, { ink: '#d6a0dc' }),
    bank(0, 1070, 1.4, { ink: '#ae8cdc' }),
    strew(22, [20, 260, 860, 860], (x, y, index) => sparkle(x, y, 7 + (index % 3) * 4, '#fffbe0')),
  ].join('');
}

function outerIsles(): string {
  return [
    island(120, 220, 0.8),
    pagoda(104, 216, 0.7, { ink: JADE }),
    peachTree(168, 216, 0.5),
    billow(70, 300, 0.6, { ink: '#ffe6f0' }),
    island(830, 500, 0.62),
    peachTree(846, 496, 0.7),
    standing('deer', 800, 498, 56),
    island(66, 480, 0.56),
    hall(62, 476, 0.5, { ink: '#e8508a' }),
    line('M110 478q50-6 90 50M784 502q-40-8-76 30', RED, 7),
    line('M112 463q58-6 98 52M784 487q-46-8-84 32', RED, 3),
    dashes('M114 470q50-6 90 50M784 494q-42-8-78 30', RED, 14, 3, 9),
  ].join('');
}

function palaceIsle(): string {
  return [
    island(450, 552, 2.6),
    line('M300 600q-8 20 0 44M400 606v50M640 596q6 20 0 40', '#4fb87a', 4),
    beads('M300 604q-8 20 0 44M400 610v50M640 600q6 20 0 40', '#ffb8d6', 11, 14),
    oval(582, 566, 36, 9, '#bff4ff'),
    wash('M560 568h34q8 120 4 260h-40q6-140 2-260', 572, 830, '#bff4ff', '#e8fcffdd', '#ffffff00'),
    dashes('M570 580v170M586 600v160', '#fff', 4, 40, 22),
    palace(450, 540, 1, GILDED),
    peachTree(222, 566, 0.7),
    peachTree(680, 566, 0.7),
  ].join('');
}

function court(): string {
  return [
    villager('panda', 450, 574, 84, '#ffb52e', { hands: CHEERING, trim: RED }),
    figure('crown', 450, 484, 34),
    villager('rabbit-face', 384, 574, 66, '#e8508a'),
    villager('fox', 516, 574, 66, '#2f7fd0'),
  ].join('');
}

function flamingPearl(): string {
  return [
    halo(84, 810, 100, '#fffbe0ff'),
    at(84, 810, 1, rosette(9, shape('M-12-28Q-10-48 8-56Q4-42 14-28z', '#ff8a3d'))),
    disc(84, 810, 32, GOLD),
    disc(84, 810, 26, '#fff'),
    line('M70 806q4-12 18-12', '#bfe6ff', 5),
  ].join('');
}

function orchardIsle(): string {
  return [
    island(150, 1070, 1.35),
    peachTree(84, 1066, 1.25),
    figure('peach', 50, 992, 34),
    figure('peach', 116, 976, 34),
    standing('peacock', 206, 1074, 130),
  ].join('');
}

function skyBoat(): string {
  return [
    villager('dog-face', 420, 1140, 110, JADE),
    villager('tiger-face', 496, 1140, 110, '#e8508a', { hands: CHEERING }),
    shape('M346 1096q20 24 60 22h110q40 0 62-30q0 76-76 76h-90q-62 0-66-68', RED),
    beads('M386 1138h160', GOLD, 10, 22),
    line('M346 1096q20 24 60 22h110q40 0 62-30', GOLD, 5),
    billow(460, 1184, 0.9, { ink: '#fff' }),
  ].join('');
}

export function picture(): string {
  return chapterPicture(
    define(roof, thicket, billow, island, hall, pagoda, palace, crane, bank),
    sunrise(),
    seaOfClouds(),
    outerIsles(),
    palaceIsle(),
    court(),
    at(716, 138, 1, phoenix()),
    crane(400, 96, 1, { flip: true }),
    crane(310, 140, 0.7, { flip: true }),
    crane(490, 56, 0.6, { flip: true }),
    billow(810, 640, 0.8, { ink: '#fff' }),
    dragon(),
    villager('cat-face', 462, 918, 110, RED, { hands: CHEERING }),
    flamingPearl(),
    orchardIsle(),
    bank(0, 1186, 1.1, { ink: '#fbe4f4' }),
    billow(620, 990, 0.7, { ink: '#fff' }),
    skyBoat(),
  );
}

/** Small enough to need no scales. */
function distantDragon(): string {
  const steps = walk(
    [
      [20, 10],
      [130, 70],
      [240, 0],
      [350, 60],
      [460, 0],
      [560, 30],
    ],
    30,
  );
  return [
    ribbon(steps, (share) => 40 - 36 * share ** 2, '#ff7a3d', [-1, 0]),
    ribbon(steps, (share) => 28 - 26 * share ** 2, JADE),
    dragonHead(),
  ].join('');
}

export function backdrop(): string {
  return placeBackdrop(
    define(roof, billow, island, hall, pagoda, palace, bank),
    sky(290, '#5f6ad0', '#d898d4', '#ffd0a0'),
    halo(800, 170, 260, '#fff2b8dd'),
    disc(800, 170, 84, '#fff3c4'),
    bank(0, 270, 1, { ink: '#d596c4' }),
    bank(-90, 320, 1.1, { ink: '#ac7cc0' }),
    island(800, 216, 1.05),
    palace(800, 212, 0.38, GILDED),
    island(612, 170, 0.3),
    pagoda(612, 168, 0.3, { ink: JADE }),
    at(936, 118, 0.28, distantDragon()),
    island(1000, 214, 0.26),
    hall(1000, 212, 0.28, { ink: '#e8508a' }),
    island(300, 200, 0.6),
    pagoda(300, 196, 0.55, GILDED),
    island(1230, 210, 0.5),
    pagoda(1230, 206, 0.45, { ink: JADE }),
    wash(below('M0 190H1600'), 190, 340, '#8068b800', '#8068b880'),
    bank(-120, 420, 1.2, { ink: '#8666b8' }),
    bank(-40, 560, 1.5, { ink: '#6f5aae' }),
    bank(-260, 740, 1.8, { ink: '#574c9e' }),
    bank(-60, 920, 1.4, { ink: '#9a7fd0' }),
    bank(-200, 985, 1.6, { ink: '#c9a4e0' }),
  );
}
