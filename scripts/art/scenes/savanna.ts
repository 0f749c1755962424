import { disc, line, oval, shape } from '../svg.ts';
import { cloud, glow, ripple, tuft } from './props.ts';
import { below, figure, scene, sky, standing, strew, wash } from './stage.ts';

function acacia(): string {
  return [
    line(
      'M935 545q0-110-30-245t-20-150M918 375q-70-40-215-22M905 290q50-50 60-130M890 220q-80-30-130-90',
      '#6b3d26',
      22,
    ),
    oval(850, 120, 215, 58, '#2f7a45'),
    oval(735, 98, 125, 46, '#43954c'),
    oval(905, 66, 135, 50, '#58a94f'),
  ].join('');
}

export function savanna(): string {
  return scene(
    sky(540, '#7c6fd0', '#f58aa0', '#ffb45e', '#ffe79a'),
    glow(520, 340, 270, '#fff6c0'),
    disc(520, 340, 140, '#fff3b8'),
    cloud(90, 215, 0.7, '#ffc6c4'),
    cloud(310, 70, 0.75, '#ffd9c4'),
    line(
      'M520 350q16-14 28 4q12-18 28-4M575 315q12-10 21 3q9-13 21-3M585 380q10-8 17 3q7-11 17-3',
      '#a8563c',
      5,
    ),
    figure('eagle', 100, 90, 135, { flip: true }),
    figure('small-airplane', 500, 70, 110),
    shape('M-40 520L60 320q30-26 80-10l200 210z', '#9468a8'),
    shape('M60 320q30-26 80-10l50 54l-40-10l-20 26l-30-28l-62 14z', '#fff1ee'),
    shape(below('M0 500q200-50 420-20t580-30'), '#e39a4c'),
    wash(below('M0 560q300-60 560-20t440-10'), 520, 1000, '#f5cb62', '#d9a23f', '#8fae42'),
    strew(56, [0, 570, 1000, 430], (x, y, index) => tuft(x, y, index % 2 ? '#b5822e' : '#7f9a38')),
    standing('rhinoceros', 75, 585, 125, { flip: true }),
    acacia(),
    figure('parrot', 700, 75, 120),
    figure('monkey', 770, 292, 125),
    figure('banana', 706, 300, 56),
    figure('butterfly', 955, 325, 76, { tilt: 18 }),
    figure('honeybee', 890, 95, 70),
    oval(480, 880, 330, 100, '#f3dd9a'),
    wash(
      'M170 880c0-70 160-90 310-90s310 24 310 90s-150 88-310 88s-310-20-310-88',
      790,
      970,
      '#7edbe6',
      '#2f9fd6',
    ),
    strew(8, [230, 830, 440, 110], (x, y) => ripple(x, y, '#d6f7ff')),
    standing('giraffe', 335, 765, 620, { flip: true }),
    standing('zebra', 865, 615, 165),
    standing('elephant', 640, 765, 350),
    standing('elephant', 470, 795, 130, { flip: true }),
    standing('leopard', 900, 785, 170),
    standing('peacock', 90, 785, 160),
    figure('flamingo', 305, 862, 165, { flip: true }),
    standing('hippopotamus', 505, 960, 175),
    standing('turtle', 710, 950, 115),
    figure('herb', 45, 925, 140, { flip: true }),
    figure('hibiscus', 115, 925, 110),
  );
}
