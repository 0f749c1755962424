import { box, disc, faint, group, line, repeat, shape } from '../svg.ts';
import { cloud, daisy, glow, passenger, tuft } from './props.ts';
import { at, below, figure, scene, sky, standing, strew, wash } from './stage.ts';

function envelope(...colours: string[]): string {
  return colours
    .map((colour, index) => {
      const half = 200 * (1 - index / (colours.length - 0.5));
      const neck = half / 4;
      return shape(
        `M0-200C${half * 0.6}-200 ${half}-120 ${half}-20S${half * 0.45} 150 ${neck} 210H${-neck}C${-half * 0.45} 150 ${-half} 80 ${-half}-20S${-half * 0.6}-200 0-200`,
        colour,
      );
    })
    .join('');
}

function bigBalloon(): string {
  const flags = ['#2f8fd8', '#fff', '#35b37e', '#8f5fd0', '#2f8fd8', '#fff', '#35b37e'].map(
    (colour, index) => {
      const across = index - 3;
      return group(
        `translate(${across * 53} ${44 - across * across * 4.6}) rotate(${across * -9})`,
        shape('M-22 0h44L0 42z', colour),
      );
    },
  );
  return at(
    500,
    250,
    1,
    line('M-46 210l-66 140M46 210l66 140', '#8a5a34', 5),
    envelope('#ee4b3a', '#ff9d2e', '#ffd84a', '#fff6dc'),
    line('M-198-16Q0 104 198-16', '#8a5a34', 4),
    ...flags,
    figure('red-heart', 0, -100, 52),
    box(-56, 202, 112, 20, '#b8352a', 9),
    passenger('fox', -72, 296, 84, '#35b37e'),
    passenger('rabbit-face', 74, 290, 90, '#8f5fd0'),
    passenger('panda', 0, 290, 98, '#ee4b3a'),
    shape('M-112 350h224l-14 78q-4 16-22 16H-76q-18 0-22-16z', '#d99a52'),
    line('M-104 384h208M-98 414H98M-60 354l6 86M0 354v86M60 354l-6 86', '#b57534', 5),
    box(-122, 338, 244, 22, '#9a6238', 11),
  );
}

function smallBalloon(x: number, y: number, scale: number, dark: string, light: string): string {
  return at(
    x,
    y,
    scale,
    line('M-44 210l8 70M44 210l-8 70', '#8a5a34', 8),
    envelope(dark, light, dark),
    box(-48, 270, 96, 64, '#b57534', 14),
  );
}

function rainbow(): string {
  return ['#ff7a7a', '#ffb35c', '#ffe873', '#86df8c', '#6fc3f7', '#b195f0']
    .map((colour, index) => {
      const radius = 470 - index * 24;
      return line(`M${500 - radius} 760a${radius} ${radius} 0 0 1 ${2 * radius} 0`, colour, 25);
    })
    .join('');
}

function wagon(x: number, colour: string, load: string): string {
  const wheel = (across: number): string => disc(across, 54, 18, '#44495a') + disc(across, 54, 8, '#fff6dc');
  return at(
    x,
    884,
    1,
    load,
    box(-80, 0, 160, 54, colour, 10),
    line('M-64 16H64', '#fff6dc', 5),
    wheel(-46),
    wheel(46),
  );
}

export function balloon(): string {
  return scene(
    sky(780, '#4aa9f0', '#a9e0ff', '#ffe9ee'),
    faint(0.85, rainbow()),
    glow(900, 100, 150, '#fff3a6'),
    figure('sun-with-face', 900, 100, 165),
    cloud(215, 160, 0.7),
    cloud(760, 175, 0.6),
    cloud(70, 385, 0.8),
    cloud(900, 560, 0.95),
    smallBalloon(100, 85, 0.32, '#8f5fd0', '#ffd0ee'),
    figure('bird', 270, 80, 85, { flip: true }),
    figure('dove', 730, 75, 105),
    figure('helicopter', 115, 285, 150, { flip: true }),
    smallBalloon(885, 290, 0.36, '#1fa98c', '#eafff2'),
    figure('kite', 105, 510, 135, { flip: true }),
    figure('butterfly', 295, 525, 90, { tilt: -18 }),
    figure('balloon', 715, 505, 115, { tilt: 10 }),
    figure('unicorn', 905, 485, 115),
    shape(below('M0 770q130-70 290-10t330 10q200-110 380-10'), '#a5dc86'),
    standing('castle', 115, 780, 190),
    standing('circus-tent', 295, 785, 145),
    standing('ferris-wheel', 715, 790, 200),
    standing('house-with-garden', 905, 770, 140),
    standing('evergreen-tree', 450, 805, 80),
    standing('deciduous-tree', 545, 805, 84),
    wash(below('M0 830q250-60 520-10t480-10'), 790, 1000, '#7fd060', '#45a84a'),
    strew(34, [0, 840, 1000, 160], (x, y, index) =>
      index % 2 ? tuft(x, y, '#3c9440') : daisy(x, y, index % 4 ? '#fff' : '#ffc4dd'),
    ),
    line(
      repeat(34, (index) => `M${index * 30 + 8} 956l-6 16`),
      '#8a5a34',
      8,
    ),
    line('M0 958H1000', '#5c6470', 7),
    bigBalloon(),
    line('M180 928H700', '#5c6470', 7),
    figure('locomotive', 115, 875, 175),
    wagon(305, '#2f8fd8', passenger('lion', 0, -44, 100, '#ffd84a')),
    wagon(500, '#ffc933', figure('wrapped-gift', -36, -28, 72) + figure('teddy-bear', 30, -40, 96)),
    wagon(
      695,
      '#8f5fd0',
      passenger('frog', -36, -34, 70, '#ee4b3a') + passenger('pig-face', 36, -36, 76, '#2f8fd8'),
    ),
  );
}
