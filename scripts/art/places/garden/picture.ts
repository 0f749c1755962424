import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, rosette, shape } from '../../svg.ts';
import { dashes, halo, shadow } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { friend } from '../kit/folk.ts';
import { each, layers, mirrored, spots, within } from '../kit/layout.ts';
import { BASE, INK, motif, type Tones } from '../kit/motif.ts';
import { farBird, glints, pebble, wake } from '../kit/nature.ts';
import { bloom, crown, grass, leaf, reeds, treetops } from '../kit/plants.ts';
import { BARK, GOLD, JADE, lilyPad, PALE, PEACH, peachTree, peak } from './parts.ts';

const STONE: Tones = { base: '#8b97a8', ink: '#c3ccd4' };
const LACQUER = '#d93b35';

const koi = motif(
  shape(
    'M-26-12Q-14-44 4-38Q0-20-8-12zM-26 14Q-18 44 2 40Q-2 22-8 14zM48 6Q70-16 92-8Q76 6 72 14Q78 26 76 44Q54 34 48 6',
    '#ffe3cf',
  ),
  shape('M-62 2Q-56-22-14-20Q30-16 58 12Q24 8-8 19Q-56 28-62 2', BASE),
  shape(
    'M-50 0q4-18 22-14q6 14-2 26q-16 4-20-12M-12-20q20 2 32 8q-4 18-20 20q-16-8-12-28M30-6l16 9q-10 8-22 7z',
    INK,
  ),
  line('M-52-8h.5M-52 13h.5', '#333', 5),
);

const petal = motif(shape('M-8 0Q0-9 9-3L6 0l3 3Q0 9-8 0', INK));

const blossom = motif(
  rosette(5, shape('M0 0Q-17-14 0-23Q17-14 0 0', INK)),
  rosette(5, line('M0 0v-9', '#e2467c', 2)),
  disc(0, 0, 3.5, GOLD),
);

/** A roof whose eaves, 2 × `half` wide, turn up at the corners. */
function pavilionRoof(y: number, half: number, ridge: number, rise: number): string {
  const eave = `M${-half} ${y - 26}Q${-half * 0.8} ${y + 4} ${-half * 0.4} ${y}H${half * 0.4}Q${half * 0.8} ${y + 4} ${half} ${y - 26}`;
  const hip = (side: number): string =>
    `M${side * ridge} ${y - rise}Q${side * half * 0.5} ${y - 14} ${side * half} ${y - 26}l${side * 5}-10`;
  const ribs = repeat(9, (rib) => {
    const across = (rib - 4) / 5;
    return `M${across * ridge} ${y - rise + 4}Q${across * half * 0.45} ${y - 24} ${across * half * 0.86} ${y - 4}`;
  });
  return layers(
    wash(
      `${eave}Q${half * 0.5} ${y - 14} ${ridge} ${y - rise}H${-ridge}Q${-half * 0.5} ${y - 14} ${-half} ${y - 26}`,
      y - rise,
      y,
      '#3cae9f',
      '#1d7b80',
    ),
    line(ribs, '#17666e', 3),
    line(hip(-1) + hip(1), '#145a64', 8),
    line(eave, GOLD, 6),
  );
}

function pavilion(): string {
  const rail = repeat(9, (index) => `M${-104 + index * 24} -30h16v16h-16z`);
  return at(
    712,
    650,
    1,
    faint(0.2, line('M-130 60h260M-110 80h200M-120 100h70m40 0h110M-70 120h130', '#0f5a66', 10)),
    line('M-62-10v-160M62-10v-160', '#a52c30', 11),
    friend('panda', -34, -24, 0.82, { seated: true, arms: 'wave' }),
    box(14, -62, 84, 9, BARK, 3),
    line('M28-56v50M84-56v50', BARK, 7),
    standing('teapot', 46, -58, 50),
    figure('peach', 84, -74, 28),
    line('M-116-36H116M-116-7H116', LACQUER, 6),
    line(rail, LACQUER, 3),
    line('M-116-4v-176M116-4v-176', LACQUER, 16),
    box(-124, -196, 248, 30, '#22648c'),
    line('M-96-178h44m30 0h44m30 0h44', GOLD, 5),
    line('M-108-134q6-26 34-30M108-134q-6-26-34-30', GOLD, 5),
    figure('red-paper-lantern', -152, -164, 60),
    figure('red-paper-lantern', 152, -164, 60),
    pavilionRoof(-194, 176, 60, 62),
    box(-60, -286, 120, 32, LACQUER),
    line('M-42-272v10m21-10v10m21-10v10m21-10v10m21-10v10', GOLD, 6),
    pavilionRoof(-282, 118, 5, 84),
    disc(0, -372, 12, GOLD),
    disc(0, -389, 7, GOLD),
    box(-140, 10, 280, 42, '#aab3bd'),
    line('M-140 32h280M-90 14v18m60 0v18m60-36v18m60 0v18', '#8b97a8', 2.5),
    box(-150, -2, 300, 16, '#eef0ec', 4),
  );
}

function moonGate(): string {
  const opening = 'M162 640a112 112 0 1 1 76 0z';
  const coping = 'M-10 408Q60 412 100 386Q200 330 300 386Q360 420 590 424';
  return layers(
    wash(`${coping}V640H-10z`, 380, 640, '#fffdf6', '#f1e6dc'),
    faint(0.12, group('translate(0 20)', line(coping, '#44506a', 20))),
    box(0, 612, 590, 28, '#b4bac4'),
    line(opening, '#9aa5b4', 22),
    within(
      opening,
      wash(opening, 420, 580, '#bfe9f0', '#fff3cf'),
      peak(130, 590, 0.6, { ink: '#9fcfc8' }),
      oval(200, 630, 170, 60, '#9ad47c'),
      shape('M160 640q50-30 40-68h14q30 30 26 68z', '#f3e2c4'),
      peachTree(280, 590, 0.75, PALE),
    ),
    line(coping, '#4a566e', 26),
    dashes(coping, '#76839c', 20, 6, 9),
    group('translate(0 -14)', line(coping, '#39435a', 7)),
    at(
      366,
      562,
      0.7,
      shape('M-22-38h44L44 0L22 38h-44L-44 0z', '#9aa5b4'),
      shape('M-17-30h34L35 0L17 30h-34L-35 0z', '#3f8f72'),
      line('M-12-12h24v24h-24zM0-30v18M0 30V12M-35 0h23M35 0H12', '#fff', 3.5),
    ),
    standing('cat', 118, 366, 62, { flip: true, tilt: -20 }),
  );
}

function bamboo(): string {
  return spots('14 690 1, 44 700 .85', (x, y, scale) =>
    at(
      x,
      y,
      scale,
      repeat(6, (joint) => line(`M${joint} ${-joint * 44}l1-36`, '#4aa35c', 9)),
      spots('4 -130 70, 6 -220 100, 2 -176 -70, 6 -256 20', (left, top, tilt) =>
        each([-30, 0, 34], (spread) => leaf(left, top, 0.44, { ...JADE, tilt: tilt + spread })),
      ),
    ),
  );
}

function kites(): string {
  const wing = layers(
    shape('M0-6Q50-70 112-40Q96-30 100-20Q80-16 80-2Q60-4 54 12Q30 8 0 24', '#24407c'),
    shape('M14-4Q50-52 86-38Q60-8 14 10', '#fff6e6'),
    bloom(52, -24, 0.9, { ink: '#f0504a' }),
    shape('M0 30L22 26Q40 70 44 112Q14 80 0 50', '#24407c'),
    line('M14 44l16 38', GOLD, 4),
  );
  return layers(
    line('M748 110Q730 220 668 338', '#fff', 1.8),
    line('M470 130Q420 440 260 588', '#fff', 1.8),
    group(
      'translate(470 112) rotate(16) scale(.92)',
      mirrored(wing),
      oval(0, 2, 22, 46, '#24407c'),
      oval(0, 12, 15, 28, '#fff6e6'),
      line('M-11 8q11 8 22 0M-10 21q10 8 20 0', '#f0504a', 4),
      line('M-9-26h.5M9-26h.5', '#fff', 13),
      line('M-9-26h.5M9-26h.5', '#222', 6),
      shape('M-6-41L0-56l6 15z', '#f0504a'),
    ),
    line('M790 130q10 50 60 50t40 60M780 140q-10 50 30 70t10 60', '#ffcf56', 5),
    koi(760, 100, 1.25, { base: '#f0504a', ink: GOLD, tilt: 36 }),
  );
}

function peachBranch(): string {
  return layers(
    line('M-10 60Q70 70 120 130T270 190', BARK, 17),
    line('M70 82Q150 40 250 50M130 140Q110 210 50 250M200 180q30 30 30 80M10 60Q40 20 90 6', BARK, 8),
    spots('96 56 40, 222 52 120, 90 216 250, 262 192 60, 30 96 200, 226 232 220', (x, y, tilt) =>
      leaf(x, y, 0.42, { base: '#58b27a', ink: '#8bd07c', tilt }),
    ),
    spots(
      '22 40 1.2, 70 14 1, 56 90 1.3, 130 52 1.1, 176 36 .9, 250 48 1.1, 104 128 1, 112 186 1.2, 56 244 1.1, 18 130 .9, 284 190 .9, 230 258 1, 226 200 1.1, 20 200 .6',
      (x, y, scale, index) =>
        blossom(x, y, scale, { ink: index % 3 ? '#ffc2d6' : '#ff94b8', tilt: index * 25 }),
    ),
    figure('bird', 190, 138, 84, { flip: true }),
  );
}

function sampan(): string {
  return at(
    430,
    868,
    1,
    faint(0.18, oval(0, 22, 150, 20, '#0b4a58')),
    line('M128-150L70 44', '#c79a55', 6),
    friend('fox', 62, -14, 0.8, { arms: 'cheer' }),
    shape('M14-134L58-166l48 24q-44 16-92 8', '#f2c66d'),
    shape('M-92-10q-4-78 50-78t50 78z', '#d9a95c'),
    shape('M-92-10q-4-78 36-76q28 10 26 76z', '#7a4a30'),
    figure('peach', -70, -34, 36),
    figure('peach', -44, -32, 34),
    figure('peach', -58, -56, 32),
    shape('M-156-44Q-90-14 0-16T156-46Q130 22 70 22H-70Q-130 22-156-44', '#96552f'),
    line('M-156-44Q-90-14 0-16T156-46', LACQUER, 8),
    line('M-118-6Q0 18 118-6', '#7a4228', 3),
  );
}

function pond(): string {
  const water = 'M0 790Q140 800 250 736T520 690H900V1200H0z';
  return layers(
    line(water, '#d5d9d4', 20),
    wash(water, 690, 1200, '#8fe0d6', '#38b0b4', '#1a7f98'),
    faint(0.45, glints(30, [20, 800, 860, 390], '#e6fffa', 46), glints(8, [540, 716, 330, 70], '#fff', 50)),
    spots(
      '20 806 .9, 96 800 .6, 168 786 .8, 250 748 .55, 330 714 .7, 440 700 .5, 520 704 .8',
      (x, y, scale) => pebble(x, y, scale, STONE),
    ),
  );
}

function koiRing(): string {
  return layers(
    faint(0.22, line('M330 1050a120 100 0 1 0 240 0a120 100 0 1 0-240 0', '#fff', 3)),
    koi(440, 990, 1.2, { base: '#fff', ink: '#f4502e', tilt: -4 }),
    koi(462, 1112, 1.2, { base: '#ff9a2e', ink: '#fff', tilt: 176 }),
    koi(690, 950, 0.75, { base: GOLD, ink: '#ff8a2e', tilt: -24 }),
    koi(250, 940, 0.6, { base: '#f4502e', ink: '#fff', tilt: 190 }),
  );
}

function lotusBeds(): string {
  return layers(
    spots(
      '60 1010 1.2, 200 1090 1.5, 50 1150 1.7, 250 1180 1.1, 740 1110 1.8, 860 1030 1.1, 860 1180 1.4, 640 1180 1',
      (x, y, scale, index) =>
        lilyPad(
          x,
          y,
          index % 2 ? scale : -scale,
          index % 3 ? { base: '#54b868', ink: '#8ad886' } : { base: '#359a5c', ink: '#66c078' },
        ),
    ),
    figure('lotus', 80, 1096, 140),
    figure('lotus', 190, 1050, 96),
    figure('lotus', 56, 984, 64),
    figure('lotus', 862, 1150, 84),
    standing('turtle', 742, 1122, 124),
  );
}

export function gardenPicture(): string {
  return chapterPicture(
    sky(460, '#7fcfe6', '#d9f1ee', '#ffe6dc'),
    halo(560, 300, 240, '#fffbe0'),
    spots('330 440 1, 520 460 1.25, 860 440 1.1, 60 460 .9', (x, y, scale) =>
      peak(x, y, scale, { ink: '#a5cfd6' }),
    ),
    spots('440 500 -.95, 640 520 1.1', (x, y, scale) => peak(x, y, scale, { ink: '#7dbcbc' })),
    spots('330 250 .7, 372 228 .5, 600 214 .5', (x, y, scale) => farBird(x, y, scale, { ink: '#fff' })),
    shape(below(treetops(900, 44, () => 536)), '#7cc496'),
    wash(below('M0 570Q600 540 900 570'), 540, 800, '#a9dc8c', '#62b866'),
    spots('70 470 1.1, 250 450 .8, 870 620 1.5', (x, y, scale, index) =>
      peachTree(x, y, scale, index % 2 ? PALE : PEACH),
    ),
    moonGate(),
    peachTree(484, 650, 1.3, PEACH),
    shape('M160 640h80q10 50-40 90T0 780v-50q170-10 160-90', '#efe0c8'),
    grass(14, [260, 650, 240, 30], '#4a9f58'),
    spots('330 640 .4, 470 630 .55, 410 650 .34, 540 650 .4', (x, y, scale) => crown(x, y, scale, JADE)),
    spots('316 632, 346 644, 456 612, 490 626, 466 642, 408 646, 540 640', (x, y) =>
      blossom(x, y, 0.5, { ink: '#ff94b8' }),
    ),
    bamboo(),
    kites(),
    shadow(214, 674, 40),
    friend('rabbit', 214, 672, -0.82, { arms: 'wave' }),
    pond(),
    strew(44, [0, 200, 900, 980], (x, y, index) =>
      petal(x, y, 0.8 + (index % 3) * 0.2, { ink: '#ffc9dc', tilt: index * 50 }),
    ),
    pavilion(),
    wake(700, 820, 1),
    figure('swan', 700, 782, 104),
    wake(806, 850, 0.7),
    figure('swan', 806, 824, 70),
    standing('peacock', 96, 776, 150),
    sampan(),
    koiRing(),
    lotusBeds(),
    reeds(612, 1210, 0.9),
    reeds(310, 1220, -0.7),
    peachBranch(),
  );
}
