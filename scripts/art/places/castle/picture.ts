import { sparkle } from '../../scenes/props.ts';
import { at, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { disc, faint, group, line, oval, repeat, rosette, shape } from '../../svg.ts';
import { beads, dashes, halo, specks } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { beside, type Point, ribbon, walk } from '../kit/curves.ts';
import { CHEERING, villager } from '../kit/folk.ts';
import { each, layers } from '../kit/layout.ts';
import { motif } from '../kit/motif.ts';
import { thicket } from '../kit/plants.ts';
import {
  bank,
  billow,
  DEEP_JADE,
  dragonHead,
  GILDED,
  GOLD,
  hall,
  island,
  JADE,
  pagoda,
  palace,
  RED,
} from './parts.ts';

const crane = motif(
  line('M20 4l44 12M20 6l40 18', '#5a4a72', 2),
  shape('M-4 0Q-20-34 6-56Q10-30 20-2zM-20 0q20-14 50 4q-26 14-50-4', '#fff'),
  shape('M2 0Q20-40 56-42Q40-20 22 4z', '#f3e6fa'),
  shape('M56-42Q46-28 40-20l-4-18zM6-56l4 20l-14-6z', '#5a4a72'),
  line('M-18 0q-14-2-28-10', '#fff', 5),
  line('M-48-11l-12-2', '#f7ae2a', 2.5),
  disc(-46, -12, 3, RED),
);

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
    each(
      steps.filter((_, index) => index % every === 1),
      (step) =>
        group(
          `translate(${beside(step, side * girth(step.share))}) rotate(${Math.round(step.heading)}) scale(${(girth(step.share) / 40).toFixed(1)})`,
          part,
        ),
    );
  const leg = (x: number, y: number, tilt: number): string =>
    group(
      `translate(${x} ${y}) rotate(${tilt})`,
      line('M0 0l-20 50l-38-4', DEEP_JADE, 24),
      line('M-64 42l-18-12M-66 48l-22 2M-62 54l-14 16', GOLD, 8),
    );
  const scale = line('M0-9q13 9 0 18', '#9ff0d0', 3);
  return layers(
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
  );
}

function phoenix(): string {
  const plume = (course: Point[], colour: string): string => {
    const steps = walk(course, 24);
    const [x, y] = course[course.length - 1];
    return layers(
      ribbon(steps, (share) => 3 + 11 * Math.sin(share * 2.6), colour),
      ribbon(steps, () => 1.5, GOLD),
      disc(x, y, 16, colour),
      disc(x, y, 10, GOLD),
      disc(x, y, 5, JADE),
    );
  };
  const wing = (colour: string, length: number): string =>
    repeat(6, (index) =>
      group(
        `rotate(${index * 15 - 20})`,
        shape(`M0 0Q-22-${length / 2} 4-${length - index * 9}Q22-${length / 2} 0 0`, colour),
      ),
    );
  const feathers = layers(wing(RED, 130), wing('#ff8a3d', 96), wing(GOLD, 60));
  return layers(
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
  );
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

function sunrise(): string {
  return layers(
    sky(760, '#4f62c9', '#a08ae0', '#ffb0c0', '#ffe0a0'),
    specks(40, [0, 0, 900, 170], '#fff', 3),
    at(450, 380, 1, faint(0.13, rosette(18, shape('M0 0L-60-760H60z', '#fff6d0')))),
    halo(450, 370, 380, '#fff2b8ee'),
    disc(450, 350, 205, '#fffadf'),
  );
}

function seaOfClouds(): string {
  return layers(
    bank(0, 640, 0.7, { ink: '#ffe9d0' }),
    bank(-70, 720, 0.9, { ink: '#ffd3c8' }),
    bank(0, 820, 1.1, { ink: '#f7b8d0' }),
    bank(-120, 950, 1.3, { ink: '#d6a0dc' }),
    bank(0, 1070, 1.4, { ink: '#ae8cdc' }),
    strew(22, [20, 260, 860, 860], (x, y, index) => sparkle(x, y, 7 + (index % 3) * 4, '#fffbe0')),
  );
}

function outerIsles(): string {
  return layers(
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
  );
}

function palaceIsle(): string {
  return layers(
    island(450, 552, 2.6),
    line('M300 600q-8 20 0 44M400 606v50M640 596q6 20 0 40', '#4fb87a', 4),
    beads('M300 604q-8 20 0 44M400 610v50M640 600q6 20 0 40', '#ffb8d6', 11, 14),
    oval(582, 566, 36, 9, '#bff4ff'),
    wash('M560 568h34q8 120 4 260h-40q6-140 2-260', 572, 830, '#bff4ff', '#e8fcffdd', '#ffffff00'),
    dashes('M570 580v170M586 600v160', '#fff', 4, 40, 22),
    palace(450, 540, 1, GILDED),
    peachTree(222, 566, 0.7),
    peachTree(680, 566, 0.7),
  );
}

function court(): string {
  return layers(
    villager('panda', 450, 574, 84, '#ffb52e', { hands: CHEERING, trim: RED }),
    figure('crown', 450, 484, 34),
    villager('rabbit-face', 384, 574, 66, '#e8508a'),
    villager('fox', 516, 574, 66, '#2f7fd0'),
  );
}

function flamingPearl(): string {
  return layers(
    halo(84, 810, 100, '#fffbe0ff'),
    at(84, 810, 1, rosette(9, shape('M-12-28Q-10-48 8-56Q4-42 14-28z', '#ff8a3d'))),
    disc(84, 810, 32, GOLD),
    disc(84, 810, 26, '#fff'),
    line('M70 806q4-12 18-12', '#bfe6ff', 5),
  );
}

function orchardIsle(): string {
  return layers(
    island(150, 1070, 1.35),
    peachTree(84, 1066, 1.25),
    figure('peach', 50, 992, 34),
    figure('peach', 116, 976, 34),
    standing('peacock', 206, 1074, 130),
  );
}

function skyBoat(): string {
  return layers(
    villager('dog-face', 420, 1140, 110, JADE),
    villager('tiger-face', 496, 1140, 110, '#e8508a', { hands: CHEERING }),
    shape('M346 1096q20 24 60 22h110q40 0 62-30q0 76-76 76h-90q-62 0-66-68', RED),
    beads('M386 1138h160', GOLD, 10, 22),
    line('M346 1096q20 24 60 22h110q40 0 62-30', GOLD, 5),
    billow(460, 1184, 0.9, { ink: '#fff' }),
  );
}

export function castlePicture(): string {
  return chapterPicture(
    sunrise(),
    seaOfClouds(),
    outerIsles(),
    palaceIsle(),
    court(),
    at(716, 138, 1, phoenix()),
    crane(400, 96, -1),
    crane(310, 140, -0.7),
    crane(490, 56, -0.6),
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
