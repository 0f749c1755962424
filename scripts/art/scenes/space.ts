import { box, disc, faint, group, line, oval, shape } from '../svg.ts';
import { glow, passenger, porthole, sparkle, stars } from './props.ts';
import { at, below, figure, scene, sky, standing, wash } from './stage.ts';

function rocket(): string {
  return group(
    'translate(500 470) rotate(38)',
    shape('M-66 200q-40 120 66 270q106-150 66-270z', '#ff6a2b'),
    shape('M-46 200q-22 90 46 190q68-100 46-190z', '#ffc933'),
    shape('M-22 200q-10 50 22 110q32-60 22-110z', '#fff8d6'),
    shape('M-100 50q-96 60-84 210q50-70 124-80h120q74 10 124 80q12-150-84-210z', '#e8402f'),
    box(-70, 170, 140, 46, '#6f7fa8', 12),
    shape('M0-330C130-220 150 20 88 186H-88C-150 20-130-220 0-330', '#fdf8ee'),
    shape('M0-330C130-220 150 20 88 186H50C104 20 96-200 0-330', '#dcdcec'),
    shape('M0-330q62 52 92 138q-92-30-184 0q30-86 92-138', '#e8402f'),
    line('M-92 158q92 20 184 0', '#ffc933', 16),
    group('translate(0 -92) rotate(-30)', porthole('rabbit-face', 0, 0, 62, '#2f8fd8')),
    group('translate(0 70) rotate(-30)', porthole('dog-face', 0, 0, 50, '#2f8fd8')),
  );
}

function planet(x: number, y: number, radius: number, colour: string, band: string): string {
  return at(
    x,
    y,
    radius / 50,
    glow(0, 0, 74, colour),
    disc(0, 0, 50, colour),
    line('M-34-26q30 8 56-8M-43 0q44 12 86-12M-26 28q30 4 62-12', band, 9),
    faint(0.2, shape('M36-35A50 50 0 1 1-35 36Q46 46 36-35', '#20104a')),
  );
}

function crater(x: number, y: number, radius: number): string {
  return (
    oval(x, y, radius, radius * 0.36, '#a59ccd') +
    oval(x, y + radius * 0.1, radius * 0.8, radius * 0.24, '#bdb5de')
  );
}

function plough(): string {
  const corners = [
    [420, 70],
    [465, 50],
    [500, 78],
    [530, 108],
    [532, 152],
    [584, 162],
    [596, 118],
  ];
  return (
    faint(0.5, line(`M${corners.join('L')}L530 108`, '#bfe3ff', 2.5)) +
    corners.map(([x, y]) => sparkle(x, y, 14, '#fff')).join('')
  );
}

export function space(): string {
  return scene(
    sky(950, '#141650', '#37247f', '#8a3a9e', '#f0769a'),
    faint(0.16, shape('M0 470Q200 230 480 250T1000 60V330Q760 470 500 440T0 700z', '#56d5f2')),
    faint(0.12, shape('M0 540Q220 310 490 320T1000 150V250Q760 390 500 380T0 620z', '#c8f6ff')),
    stars(130, 850),
    glow(105, 105, 180, '#ffd75e'),
    figure('sun-with-face', 105, 105, 195),
    figure('satellite', 305, 110, 150, { tilt: -12 }),
    plough(),
    figure('comet', 725, 85, 150),
    figure('first-quarter-moon-face', 900, 105, 150),
    planet(95, 315, 52, '#ff8359', '#d9532f'),
    figure('flying-saucer', 300, 310, 185, { tilt: -22 }),
    figure('ringed-planet', 865, 335, 270),
    glow(125, 545, 150, '#6fd2ff'),
    figure('globe-showing-asia-australia', 125, 545, 200),
    figure('glowing-star', 465, 255, 78, { tilt: -12 }),
    figure('robot', 715, 525, 105, { tilt: 16 }),
    planet(905, 540, 48, '#4fe0c0', '#1fae9d'),
    figure('star', 85, 735, 78, { tilt: 16 }),
    planet(715, 690, 42, '#ffd45c', '#f09a2b'),
    figure('flying-saucer', 895, 710, 120, { tilt: 6 }),
    wash(below('M0 890Q480 740 1000 880'), 810, 1000, '#ece7fb', '#bfb5e2'),
    crater(215, 965, 50),
    crater(420, 860, 36),
    crater(890, 935, 62),
    rocket(),
    standing('telescope', 105, 965, 160, { flip: true }),
    standing('rabbit', 315, 960, 125, { flip: true }),
    standing('moon-cake', 385, 975, 56),
    line('M592 950V775', '#fff', 7),
    shape('M595 773q30-14 50 0t40 4v62q-20 10-40-4t-50 0z', '#5ed0f5'),
    figure('carrot', 638, 804, 50),
    standing('teddy-bear', 510, 968, 130),
    oval(705, 945, 76, 26, '#8a7fbb'),
    passenger('alien', 705, 880, 100, '#4fc79a'),
    shape('M625 942q80 22 160 0q-6 34-80 34t-80-34', '#d9d2f1'),
  );
}
