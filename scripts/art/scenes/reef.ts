import { box, disc, faint, group, line, oval, repeat, shape } from '../svg.ts';
import { cloud, porthole } from './props.ts';
import { at, below, figure, scene, sky, standing, strew, wash } from './stage.ts';

function submarine(): string {
  return group(
    'translate(480 505) rotate(-5)',
    faint(0.22, shape('M-250-10L-520-70V150L-250 30z', '#fffbd0')),
    line('M-10-150v-62q0-20-20-20h-26', '#e8542f', 22),
    box(-76, -252, 24, 40, '#ffd23e', 8),
    box(-70, -168, 150, 80, '#f7a81b', 26),
    repeat(3, (index) => disc(-35 + index * 40, -138, 11, '#c9f1ff')),
    shape('M170-60l70-62q30-6 28 24L250 0l18 98q2 30-28 24L170 60z', '#e8542f'),
    line('M260 0h44', '#7a5230', 14),
    oval(304, -32, 13, 34, '#ffb52e'),
    oval(304, 32, 13, 34, '#ffb52e'),
    wash(
      'M-260 0c0-90 110-122 240-122S270-70 270 0S110 122-20 122S-260 90-260 0',
      -120,
      120,
      '#ffe46b',
      '#ffcf33',
      '#f59f1a',
    ),
    line('M-190-66q60-38 150-38', '#fff6c4', 9),
    porthole('panda', -145, 6, 56, '#e8542f'),
    porthole('cat-face', 4, 6, 52, '#e8542f'),
    porthole('pig-face', 140, 6, 44, '#e8542f'),
  );
}

function kelp(x: number, y: number, scale: number, colour: string): string {
  return at(
    x,
    y,
    scale,
    shape('M-10 0c-40-70 24-90-6-150s20-90 16-130c40 60-4 80 22 130S-8-70 14 0z', colour),
  );
}

function chest(): string {
  return at(
    500,
    930,
    1,
    box(-76, -118, 152, 80, '#6d3b1c', 26),
    box(-64, -104, 128, 60, '#43220f', 16),
    strew(26, [-58, -66, 116, 26], (x, y, index) => disc(x, y, 12, index % 2 ? '#ffd84a' : '#f2ab1d')),
    figure('crown', -14, -86, 70, { tilt: -12 }),
    figure('gem-stone', 40, -66, 44, { tilt: 18 }),
    box(-80, -44, 160, 84, '#9a5a2b', 10),
    line('M-76-40H76M-50-40v76M50-40v76', '#f2ab1d', 11),
    disc(0, -14, 15, '#ffd84a'),
    disc(0, -14, 5, '#43220f'),
  );
}

function bubble(x: number, y: number, radius: number): string {
  return (
    faint(0.3, disc(x, y, radius, '#fff')) +
    faint(0.8, disc(x - radius / 3, y - radius / 3, radius / 4, '#fff'))
  );
}

export function reef(): string {
  return scene(
    sky(200, '#8fdcff', '#fff3cf'),
    figure('sun-with-face', 95, 78, 135),
    cloud(255, 60, 0.6),
    cloud(620, 44, 0.5),
    figure('sailboat', 490, 100, 170, { tilt: 4 }),
    shape('M770 200q110-92 230-50v50z', '#f6d68a'),
    figure('palm-tree', 905, 88, 165),
    wash(below(`M0 172${'q31 22 62.5 0'.repeat(16)}`), 170, 900, '#5fdde0', '#1aa3d6', '#1c5cb4'),
    line(`M0 172${'q31 22 62.5 0'.repeat(16)}`, '#fff', 7),
    faint(
      0.09,
      repeat(5, (index) => shape(`M${40 + index * 190} 186h70l${60 + index * 25} 700h-150z`, '#fff')),
    ),
    figure('dolphin', 705, 112, 155, { tilt: 10 }),
    shape(below('M0 740q70-90 150-20t160 10t170 30t190-30t170-30t160-20'), '#1b57a3'),
    kelp(30, 870, 1.15, '#23a67e'),
    kelp(395, 870, 0.7, '#2bb98a'),
    kelp(625, 880, 0.8, '#23a67e'),
    kelp(965, 890, 1, '#2bb98a'),
    wash(below('M0 840q180-50 380 5t340 5t280 10'), 820, 1000, '#fbe5a6', '#e9b96a'),
    strew(44, [0, 885, 1000, 110], (x, y, index) => oval(x, y, 4 + (index % 4), 3, '#d29f52')),
    strew(38, [10, 220, 980, 560], (x, y, index) => bubble(x, y, 5 + (index % 5) * 3)),
    figure('whale', 835, 300, 270),
    figure('tropical-fish', 105, 285, 150, { flip: true }),
    figure('blowfish', 285, 290, 125, { flip: true }),
    figure('shrimp', 625, 270, 90),
    submarine(),
    figure('turtle', 100, 505, 150, { flip: true, tilt: -14 }),
    figure('squid', 905, 520, 150, { tilt: -20 }),
    figure('jellyfish', 125, 690, 150),
    figure('fish', 270, 695, 85, { flip: true }),
    figure('fish', 335, 755, 70, { flip: true }),
    figure('tropical-fish', 510, 715, 115),
    figure('octopus', 720, 705, 190, { tilt: 8 }),
    figure('fish', 890, 700, 100),
    standing('coral', 105, 975, 205),
    standing('crab', 300, 965, 140),
    chest(),
    standing('anchor', 685, 965, 140, { tilt: 16 }),
    standing('spiral-shell', 765, 980, 62),
  );
}
