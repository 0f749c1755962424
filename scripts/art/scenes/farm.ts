import { box, disc, faint, group, line, oval, repeat, rosette, shape } from '../svg.ts';
import { cloud, daisy, glow, ripple, tuft } from './props.ts';
import { at, below, figure, scene, sky, standing, strew, wash } from './stage.ts';

function barn(): string {
  return at(
    340,
    570,
    1,
    shape('M-150 0v-170l50-92L0-312l100 50l50 92V0z', '#dc4433'),
    faint(0.16, line('M-110 0v-236M-70 0v-270M70 0v-270M110 0v-236', '#5a120c', 4)),
    line('M-164-156l58-110L0-320l106 54l58 110', '#5d4046', 24),
    line('M-148-158l52-96L0-302l96 48l52 96', '#fff7e8', 8),
    disc(0, -216, 44, '#fff7e8'),
    disc(0, -216, 36, '#55261e'),
    figure('owl', 0, -214, 62),
    box(-62, -140, 124, 140, '#55261e'),
    figure('horse-face', 0, -84, 104),
    box(-62, -56, 124, 56, '#c2372a'),
    line('M-62-4v-136H62V-4zM-62-56H62L-62-4M-62-56L62-4', '#fff7e8', 9),
  );
}

function windmill(): string {
  const sail = box(6, -128, 36, 100, '#fffaf0', 4) + line('M0 0v-130M6-104h36M6-78h36M6-52h36', '#9a6238', 5);
  return at(
    730,
    480,
    1,
    shape('M-58 0l20-170h76L58 0z', '#f6dfb2'),
    shape('M-48-166q48-84 96 0z', '#3f78c2'),
    shape('M-17 0v-34q17-24 34 0V0z', '#9a6238'),
    group('translate(0 -180) rotate(32)', rosette(4, sail), disc(0, 0, 13, '#dc4433')),
  );
}

function fence(x: number, y: number, posts: number): string {
  return line(
    `M${x} ${y - 16}h${posts * 36}m0-22H${x}${repeat(posts, (index) => `M${x + 18 + index * 36} ${y}v-54`)}`,
    '#fffaf0',
    9,
  );
}

export function farm(): string {
  const apples = [
    [25, 345],
    [60, 295],
    [85, 350],
    [125, 295],
    [155, 345],
  ].map(([x, y]) => figure('red-apple', x, y, 32));
  return scene(
    sky(450, '#55b9f5', '#c4eeff', '#fff6d6'),
    glow(105, 105, 160, '#fff3a6'),
    figure('sun-with-face', 105, 105, 175),
    cloud(290, 85, 0.85),
    cloud(560, 300, 0.55),
    cloud(930, 165, 0.8),
    line('M585 96q24 10 44 2', '#fff', 3),
    figure('small-airplane', 510, 95, 150),
    shape('M628 74q36-16 70 0t76-2l-18 28l18 28q-42 18-76 2t-70 0z', '#fff4d4'),
    ['carrot', 'red-apple', 'ear-of-corn']
      .map((name, index) => figure(name, 655 + index * 40, 100, 38))
      .join(''),
    figure('kite', 905, 90, 140),
    shape(below('M0 430q200-90 440-10t560-50'), '#a9dc7b'),
    shape('M540 470q230-80 460-50v160H540z', '#f5cf58'),
    line(
      'M600 560q80-80 180-116M700 570q60-80 150-130M810 570q40-70 110-130M920 570q20-60 60-124',
      '#e2ac32',
      8,
    ),
    figure('bird', 550, 252, 80),
    figure('dove', 915, 290, 115),
    windmill(),
    wash(below('M0 520q260-50 520 20t480 30'), 500, 1000, '#8fd45c', '#4fae48'),
    shape('M280 570h120q10 90 110 160t-20 270H290q170-170 70-260t-80-170', '#efd49a'),
    strew(46, [0, 610, 1000, 390], (x, y, index) =>
      index % 3 ? tuft(x, y, '#459a3c') : daisy(x, y, '#fff'),
    ),
    standing('deciduous-tree', 90, 515, 270),
    ...apples,
    barn(),
    figure('rooster', 340, 196, 105),
    fence(0, 580, 5),
    fence(495, 590, 5),
    standing('cat', 555, 542, 100),
    standing('tractor', 885, 590, 185),
    standing('rabbit', 90, 600, 95, { flip: true }),
    standing('cow', 150, 815, 250, { flip: true }),
    standing('dog', 345, 765, 125),
    standing('pig', 520, 775, 155),
    standing('ewe', 710, 755, 160),
    standing('sunflower', 875, 790, 170),
    standing('sunflower', 955, 780, 130),
    oval(680, 910, 175, 78, '#d9eaa0'),
    oval(680, 910, 162, 67, '#5cc4ee'),
    ripple(575, 945, '#d8f5ff'),
    ripple(745, 940, '#d8f5ff'),
    figure('swan', 705, 868, 140),
    standing('duck', 500, 950, 130, { flip: true }),
    standing('hatching-chick', 260, 950, 85),
    standing('front-facing-baby-chick', 345, 935, 80),
    standing('tulip', 55, 975, 120),
    standing('tulip', 135, 990, 105),
    figure('butterfly', 165, 865, 62, { tilt: 22 }),
  );
}
