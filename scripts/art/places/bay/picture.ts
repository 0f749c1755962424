import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, shape } from '../../svg.ts';
import { halo, shadow, specks, veil } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { friend } from '../kit/folk.ts';
import { each, layers, spots, within } from '../kit/layout.ts';
import { INK, motif, type Tones } from '../kit/motif.ts';
import { cumulus, glints, pebble, wake } from '../kit/nature.ts';
import { crown, shrub, tree } from '../kit/plants.ts';
import { CLOUD, dinghy, gull, house, NAVY, RED, starfish } from './parts.ts';

const ROCK: Tones = { base: '#66748f', ink: '#9aa8bc' };
const GREEN: Tones = { base: '#2f8f5c', ink: '#62bb62' };
const WOOD = '#a8703f';

const wave = motif(shape('M-50 0Q-20 0-8-16Q4-28 18-16Q4-14 10-6Q20 2 50 0Q0 10-50 0', INK));

function lighthouse(): string {
  const tower = 'M-58 0L-36-270H36L58 0z';
  return at(
    160,
    470,
    1,
    shape(tower, '#fffaf0'),
    within(
      tower,
      line('M-80-10L80-50M-80-110L80-150M-80-210L80-250', RED, 46),
      veil('M-60 0L-38-270h22L-26 0z', NAVY, 0.16),
    ),
    shape('M-14 0v-36q14-20 28 0V0z', NAVY),
    line('M2-92v14M2-192v12', NAVY, 13),
    halo(0, -316, 110, '#fff6b0'),
    box(-28, -344, 56, 62, '#ffe680'),
    disc(0, -318, 14, '#fff'),
    line('M-28-344v62M28-344v62', NAVY, 4),
    shape('M-42-342Q-30-378 0-384Q30-378 42-342z', RED),
    line('M0-384v-36', NAVY, 4),
    shape('M2-422q20-6 30 2t28 0q-12 18-30 14t-28 4z', '#ffd23f'),
    line('M-52-298H52M-52-298v22m21-22v22m21-22v22m21-22v22m21-22v22m20-22v22', NAVY, 3.5),
    box(-58, -278, 116, 13, NAVY, 5),
  );
}

function headland(): string {
  const cliff = 'M0 450H290Q330 500 322 540Q366 580 372 650Q200 690 0 668z';
  return layers(
    line('M0 676Q200 700 330 670', '#fff', 12),
    wash(cliff, 460, 680, '#d9b48c', '#94808a'),
    veil('M70 490l30 80l-20 104H20L40 580zM200 490l-14 70l34 110l50-6l-24-90l14-80z', '#4a4468', 0.2),
    line('M270 590h56M20 610h40M240 630h60', '#ecd0a8', 5),
    line(
      repeat(11, (step) => `M${100 + Math.abs(step - 5) * 12} ${508 + step * 15}h34`),
      '#fff3dc',
      9,
    ),
    shrub(30, 560, 0.45, GREEN),
    shrub(276, 566, 0.4, GREEN),
    shape('M0 440Q150 420 280 450q30 14 26 40q-30 16-56 0q-40 26-80 6q-50 22-90 0q-40 16-80 4z', '#74c45c'),
    house(56, 466, 0.8, { base: '#fffaf0', ink: RED }),
    lighthouse(),
    crown(100, 466, 0.24, GREEN),
    friend('rabbit', 256, 476, -0.62, { arms: 'wave' }),
    specks(12, [10, 472, 220, 16], '#fff', 5),
    spots('40 690 .8, 260 690 .5', (x, y, scale) => pebble(x, y, scale, ROCK)),
  );
}

function harbour(): string {
  const fronts: Tones[] = [
    { base: '#ffd25e', ink: '#c8503c' },
    { base: '#ff9a9a', ink: NAVY },
    { base: '#8fdcd0', ink: '#c8503c' },
    { base: '#fff3dc', ink: '#2f8fd8' },
    { base: '#b9a4f0', ink: NAVY },
  ];
  return layers(
    wash('M520 520Q620 480 680 400T900 320V560H540z', 320, 540, '#9ad66c', '#4fa85c'),
    spots('700 420 .4, 880 350 .5, 600 500 .36', (x, y, scale) => tree(x, y, scale, GREEN)),
    spots('820 410 .7, 756 440 .62, 872 460 .7, 690 480 .62, 790 490 .6', (x, y, scale, index) =>
      house(x, y, scale, fronts[(index + 3) % 5]),
    ),
    spots('640 556 .72, 698 556 .86, 760 556 .74, 820 556 .9, 882 556 .78', (x, y, scale, index) =>
      house(x, y, scale, fronts[index]),
    ),
    faint(
      0.4,
      each(fronts, ({ base: wall }, index) =>
        line(`M${620 + index * 60} 596h40m-34 12h28m-20 12h14`, wall, 6),
      ),
    ),
    box(560, 554, 350, 30, '#c9bcae', 5),
    line('M580 570h22m30 6h22m30-8h22m30 8h22m30-8h22m30 6h22', '#a39688', 6),
    line('M562 555H900', '#eee4d6', 6),
  );
}

function sailingBoat(): string {
  const mainsail = 'M8-330Q130-220 132-66H8z';
  return layers(
    group(
      'translate(470 720) rotate(4)',
      line('M0-40V-366', '#7a4a30', 7),
      shape('M2-368q24-4 56 10q-30 10-56 14z', RED),
      shape(mainsail, '#fffaf0'),
      within(mainsail, line('M0-240q60-16 130 0M0-180q70-16 140 0', '#2f8fd8', 24)),
      shape('M-8-316Q-130-200-136-66Q-70-90-8-66z', '#ffd23f'),
      shape('M-8-316Q-70-200-62-78q30 0 54 12z', '#ff9a3c'),
      friend('panda', 66, -12, 0.74, { arms: 'wave', seated: true }),
      friend('bear', -56, -14, 0.68, { seated: true }),
      shape('M-160-50Q0-22 150-42Q136 26 84 30H-84Q-136 20-160-50', RED),
      line('M-158-48Q0-20 148-40', '#fffaf0', 10),
      line('M-70 0h1M-26 4h1M18 4h1', '#fffaf0', 19),
      line('M-70 0h1M-26 4h1M18 4h1', NAVY, 11),
    ),
    shape(
      'M330 746q20-22 40-4q24-16 46 0q24-14 46 2q24-12 46 2q24-12 46 2q30-10 66 8Q470 776 330 746',
      '#fff',
    ),
  );
}

function whale(): string {
  return layers(
    line('M724 730q0-60-34-66M724 730q0-66 36-70M724 724v-76', '#e6faff', 8),
    line('M676 676h1M774 674h1M724 632h1M700 644h1M750 642h1', '#fff', 9),
    at(
      730,
      840,
      0.98,
      shape(
        'M-112 0Q-120-104-20-108Q50-106 76-40Q104-30 106-76Q76-84 72-116Q104-116 118-94Q130-118 158-116Q156-82 130-74Q134-14 100 0z',
        '#3a62b4',
      ),
      shape('M-112-32Q-60-14-14-30Q10-20 20 0H-112z', '#d6ecfb'),
      line('M-111-33Q-60-14-20-32', NAVY, 3.5),
      disc(-28, -56, 7, '#16264a'),
      disc(-30, -58, 2.5, '#fff'),
      oval(-8, -42, 10, 6, '#ff9ab0'),
      line('M-76-84q20-14 46-14M20-76h1M36-60h1M18-56h1', '#7fa2e0', 6),
      shape(`M-134 2${'q22-20 44 0'.repeat(6)}Q0 26-134 2`, '#fff'),
    ),
  );
}

function swimmer(): string {
  const front = 'M-44-4q4 22 44 22t44-22';
  return at(
    430,
    858,
    1,
    wake(0, 24, 1.3),
    line('M-44-4q4-18 44-18t44 18', '#f5b52e', 22),
    oval(0, -2, 28, 20, '#ffb4a8'),
    figure('pig-face', 0, -38, 72),
    line(front, '#ffd23f', 24),
    line('M-26 4l-8 18M26 4l8 18', RED, 9),
  );
}

function sandcastle(): string {
  const turret = (x: number, top: number, half: number): string =>
    layers(
      shape(
        `M${x - half - 4} 0L${x - half} ${top}h${half * 0.5}v9h${half * 0.25}v-9h${half * 0.5}v9h${half * 0.25}v-9h${half * 0.5}L${x + half + 4} 0z`,
        '#eab765',
      ),
      veil(`M${x - half - 4} 0L${x - half} ${top}h10V0z`, '#a8603a', 0.25),
      line(`M${x} ${top + 26}v10`, '#a8703f', 8),
    );
  return at(
    400,
    1150,
    1,
    shadow(0, 0, 100),
    line('M0-130v-40', WOOD, 3),
    shape('M1-172l34 11l-34 11z', RED),
    turret(0, -130, 28),
    box(-56, -60, 112, 60, '#f5cc80'),
    turret(-58, -88, 20),
    turret(58, -88, 20),
    shape('M-16 0v-24q16-24 32 0V0z', '#a8703f'),
  );
}

function parasol(): string {
  return layers(
    shape('M30 1110l190-14l50 66L50 1184z', '#2f8fd8'),
    line('M74 1112l22 62M124 1108l28 60M174 1104l34 58', '#fffaf0', 13),
    standing('dog', 170, 1150, 124, { flip: true }),
    group(
      'translate(70 1130) rotate(10)',
      line('M0 0v-190', '#fffaf0', 6),
      shape(
        'M-120-140Q-100-216 0-216T120-140q-24-16-48 0q-24-16-48 0q-24-16-48 0q-24-16-48 0q-24-16-48 0',
        RED,
      ),
      shape(
        'M0-216Q-60-200-72-140q24-16 48 0Q-20-190 0-216Q60-200 72-140q-24-16-48 0Q20-190 0-216',
        '#fffaf0',
      ),
    ),
  );
}

function beach(): string {
  const shore = 'M0 930Q140 900 260 960T560 1000T900 1040';
  return layers(
    faint(0.4, group('translate(0 -40)', line(shore, '#c8fff0', 50))),
    line(shore, '#fff', 34),
    wash(below(shore), 920, 1200, '#fff0c0', '#fbd88e'),
    faint(0.35, group('translate(0 8)', line(shore, '#e0b878', 16))),
    specks(60, [0, 1060, 900, 140], '#e0b068', 4),
    parasol(),
    sandcastle(),
    shadow(530, 1142, 46),
    friend('fox', 530, 1138, 0.95, { arms: 'reach' }),
    standing('crab', 730, 1160, 112),
    starfish(842, 1110, 1.1, { ink: '#ff7a5c', tilt: 14 }),
    starfish(300, 1040, 0.7, { ink: '#ff92b8' }),
    standing('spiral-shell', 838, 1188, 54),
    standing('spiral-shell', 640, 1186, 36, { flip: true }),
  );
}

export function bayPicture(): string {
  return chapterPicture(
    sky(500, '#2a8ae0', '#7cc8f6', '#e6f8fb'),
    cumulus(340, 478, 0.7, CLOUD),
    cumulus(760, 330, -1.5, CLOUD),
    cumulus(20, 290, 1, CLOUD),
    cumulus(520, 90, 0.7, CLOUD),
    faint(
      0.7,
      line('M290 220q80 20 150-10c50-26 6-70-14-40M330 250q110 16 210-20M600 60q60-16 110 0', '#fff', 4),
    ),
    line('M770 130Q620 370 290 418', '#5c86b8', 1.5),
    figure('kite', 786, 130, 170),
    gull(380, 110, -1, { tilt: -8 }),
    gull(540, 200, -0.7, { tilt: 6 }),
    gull(50, 70, -0.6),
    gull(650, 170, -0.5),
    wash(below('M0 490H900'), 490, 1020, '#2a7fcc', '#22a6dc', '#52dcd4'),
    faint(0.4, glints(44, [0, 500, 900, 440], '#fff', 40)),
    strew(11, [0, 700, 900, 220], (x, y) => wave(x, y, y / 1400, { ink: '#d8f6ff' })),
    dinghy(366, 516, 0.42, { ink: '#ff92b8' }),
    harbour(),
    headland(),
    sailingBoat(),
    whale(),
    wake(130, 856, 1.6),
    pebble(130, 860, 2, ROCK),
    standing('seal', 130, 806, 116, { flip: true }),
    swimmer(),
    wake(780, 966, 0.9),
    figure('otter', 780, 940, 96, { tilt: -16 }),
    beach(),
  );
}
