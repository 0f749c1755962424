import { passenger, sparkle } from '../scenes/props.ts';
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
import { box, disc, faint, group, line, oval, repeat, shape } from '../svg.ts';
import { beads, dashes, define, halo, INK, motif, type Point, walk } from './brushes.ts';
import { specks, spots } from './day-props.ts';
import { villager } from './folk.ts';

const SNOW = '#f4f9ff';
const LAMP = '#ffd76b';
const SNOWY = { ink: SNOW };

const mountain = motif(
  'mountain',
  shape('M0 0l44 48l26 8l62 92l38 14l90 118l160 140H-420l170-170l50-18l72-106l34-10l50-74z', '#6683cf'),
  shape('M0 0l-12 70l30 44l-40 62l34 66l-60 70l20 108H-420l170-170l50-18l72-106l34-10l50-74z', INK),
  shape('M44 48l26 8l62 92l-42-22l8 56l-42-62l-20 12zM170 162l60 80l-52-26l6 54l-60-84z', '#93aeea'),
  shape(
    'M-62 104l-10 58l-50 50zM-140 220l-14 56l-74 44zM-58 210l8 44l-48 58zM-26 50l-4 40l-18 12z',
    '#7f9be0',
  ),
);

const fir = motif(
  'fir',
  shape(
    'M0-160q12 30 30 50h-10q10 24 28 42h-12q10 30 30 52q-30 12-60 10v14H-6V-6q-30 2-60-10q20-22 30-52h-12q18-18 28-42h-10q18-20 30-50',
    '#17506b',
  ),
  shape(
    'M0-162q10 26 24 44q-14 6-22-6q-12 14-26 6q14-18 24-44M-20-106q20 8 40 0l18 28q-16 6-26-8q-10 16-24 2q-12 12-26 6zM-34-62q34 10 68 0l18 34q-20 6-30-10q-14 18-30 2q-20 18-44 8z',
    INK,
  ),
);

const ray = motif(
  'ray',
  wash('M-9 0v-200H9V0q-9 10-18 0', -200, 6, '#c06bff00', '#9a7bff22', '#38e8c444', '#7dffc0aa', '#d8ffd000'),
);

function aurora(course: Point[], height: number): string {
  return walk(course, 110)
    .map(({ x, y, share }, index) => {
      const reach = height * (0.9 + 0.18 * Math.sin(share * 17) + 0.06 * Math.sin(index * 2.3));
      const fade = Math.min(1, Math.round((1 - share) * 40) / 10);
      return faint(fade, ray(x, y, reach, { tilt: 6 }));
    })
    .join('');
}

function cableCar(): string {
  return [
    line('M0 0q20 20 0 52', '#dfe6f5', 7),
    line('M-18 7l36-14', LAMP, 11),
    box(-80, 50, 160, 130, '#e8433a', 28),
    box(-68, 68, 136, 62, '#ffe9a8', 14),
    passenger('panda', -33, 100, 58, '#2f8fd8'),
    passenger('cat-face', 34, 101, 56, '#35a86b'),
    shape('M-80 130H80v22q0 28-28 28H-52q-28 0-28-28', '#d0322f'),
    line('M0 68v62', '#e8433a', 6),
    line('M-77 148H77', '#fff1d6', 6),
    shape('M-82 66q0-26 40-24q42-8 84 0q40-2 40 24q-20-10-40-4q-40-10-70-2q-30-6-54 6', SNOW),
  ].join('');
}

function railway(): string {
  const carriage = (x: number): string =>
    box(x, 488, 74, 36, '#e8433a', 6) +
    dashes(`M${x + 8} 502h60`, LAMP, 13, 11, 5) +
    line(`M${x + 3} 488h68`, SNOW, 6) +
    beads(`M${x + 14} 526h50`, '#26305e', 11, 46);
  return [
    shape(`M470 530H920v130${'h-14v-70a30 30 0 0 0-60 0v70'.repeat(6)}h-6z`, '#56609f'),
    line('M470 533H920', '#cfdcff', 7),
    dashes('M480 548H920', '#7882bd', 5, 14, 10),
    repeat(3, (index) => carriage(650 + index * 79)),
    halo(556, 510, 44, '#ffd76bcc'),
    shape('M562 524v-26h10v-22h14v22h26v-18h33v44z', '#1f7a70'),
    box(619, 488, 18, 14, LAMP, 3),
    beads('M576 524h60', '#26305e', 16, 26),
    faint(
      0.85,
      disc(584, 462, 9, SNOW),
      disc(602, 448, 13, SNOW),
      oval(636, 436, 24, 15, SNOW),
      oval(686, 430, 20, 11, SNOW),
    ),
  ].join('');
}

function chalet(): string {
  const window = (x: number, y: number): string =>
    box(x - 32, y, 64, 42, '#2e8a76', 3) +
    box(x - 20, y, 40, 42, LAMP) +
    line(`M${x} ${y}v42m-20-21h40`, '#8a4527', 3) +
    line(`M${x - 28} ${y + 45}h56`, SNOW, 7);
  return [
    halo(10, 20, 230, '#ffcf6baa', 0.35),
    line('M76-250q-20-24 4-44t-8-50', '#ffffff70', 18),
    box(58, -240, 36, 80, '#7c7399'),
    line('M58-240h36', SNOW, 12),
    shape('M-122 0v-130L0-236l122 106V0z', '#b5663a'),
    line(`M-126-12h252${'m-252-22h252'.repeat(5)}M-90-144H90M-66-166H66`, '#934d2b', 4),
    window(-74, -76),
    window(74, -76),
    shape('M-24 0v-56a24 24 0 0 1 48 0V0z', '#d0322f'),
    beads('M-11-50a11 11 0 0 1 22 0a11 11 0 0 1-22 0', '#35a86b', 8, 6),
    halo(0, -150, 80, '#ffd76bcc'),
    shape('M-34-114v-44a34 34 0 0 1 68 0v44z', '#ffe9a8'),
    passenger('bear', 0, -152, 54, '#d0322f'),
    dashes('M-92-112H96', '#6b3520', 24, 6, 8),
    line('M-96-124H96M-96-100H96', '#6b3520', 6),
    line('M-150-104L0-232l150 128', '#6b3520', 16),
    line('M-154-118L0-248l154 130', SNOW, 26),
    beads('M-140-98L0-218l140 120', LAMP, 8, 20),
    shape('M-150 10q20-30 70-14q40-6 56 10h48q30-20 66-12q40-10 60 16z', SNOW),
  ].join('');
}

function igloo(): string {
  return [
    halo(-50, 10, 150, '#ffcf6baa', 0.35),
    shape('M-120 0a120 128 0 0 1 240 0q-120 26-240 0', SNOW),
    shape('M20-126A120 128 0 0 1 120 0q-30 8-62 10q22-80-38-136', '#c3d6fa'),
    line(
      'M-114-36q114 24 228 0M-98-72q98 20 196 0M-66-106q66 14 132 0M-20-126l-8 26M34-122l6 20M4-98v34M62-102l14 34M-58-102l-12 34M40-62l6 36M90-66l10 30M76-28v34M22-22v32',
      '#93b2ea',
      3,
    ),
    shape('M-104 12v-36a56 62 0 0 1 112 0v36z', '#dbe8ff'),
    dashes('M-96 12v-36a48 54 0 0 1 96 0v36', '#93b2ea', 16, 3, 20),
    shape('M-88 12v-36a40 46 0 0 1 80 0v36z', '#ffb84d'),
    passenger('polar-bear', -48, -32, 62, '#2f8fd8'),
    line('M10-128v-48', '#6b3520', 4),
    shape('M12-176l44 12l-44 14', '#e8433a'),
  ].join('');
}

function lake(): string {
  const shore =
    'M270 780C350 730 520 730 590 775S740 830 800 880C870 950 760 1130 480 1130S130 1000 180 920S220 810 270 780';
  return [
    line(shore, '#8aa9e6', 14),
    wash(shore, 730, 1100, '#b6f5ea', '#62c6e8', '#4a8fdc'),
    halo(440, 850, 230, '#c8ffd8aa', 0.3),
    line(
      'M270 900c-110 60 130 110 220 40s190-30 150 20s-170 10-100-70M300 800q70-30 130-10M400 1060q120 16 220-26',
      '#ffffff90',
      3,
    ),
    line('M560 790l40-20m-20 30l50-26M230 980l40-22m-20 32l56-30', '#ffffff70', 5),
  ].join('');
}

function penguin(x: number, y: number, size: number, scarf: string, tilt = 0): string {
  return at(
    x,
    y,
    size / 128,
    oval(0, 2, 44, 7, '#20306030'),
    group(
      `rotate(${tilt})`,
      figure('penguin', 0, -62, 128),
      line('M-22-88q18 8 36-4q20 4 40-10M14-92q16 14 36 10', scarf, 9),
      line('M-32 0q2 5 10 5h50', '#fff', 3),
    ),
  );
}

function campfire(): string {
  return [
    halo(0, -20, 150, '#ffb84dcc', 0.75),
    line('M-38 6l76-20M-38-14l76 20', '#6b3520', 14),
    shape('M0-6c-50-4-34-50-20-64q2 16 10 16q-6-30 18-52q-2 26 18 44c18 22 12 54-26 56', '#ff7a2e'),
    shape('M0-8c-26-6-14-30 2-48c4 16 30 42-2 48', '#ffe36e'),
    specks(6, [-30, -150, 60, 50], '#ffb84d', 5),
  ].join('');
}

function starFisher(): string {
  return [
    halo(110, 110, 130, '#fff3c477'),
    shape('M110 36a74 74 0 1 0 70 104a62 62 0 0 1-70-104', '#fff3c4'),
    figure('rabbit', 132, 110, 76, { flip: true }),
    line('M152 124l92-76', '#e0a458', 5),
    line('M244 48v84', '#fff', 2),
    halo(244, 150, 50, '#fff3c477'),
    figure('star', 244, 150, 50, { tilt: 12 }),
    sparkle(30, 34, 12, '#fff3c4'),
    sparkle(180, 30, 10, '#fff3c4'),
  ].join('');
}

function nightSky(): string {
  return [
    sky(520, '#101a52', '#1c3a86', '#3a7cb8', '#f6b9cf'),
    specks(70, [0, 0, 900, 380], '#dfe9ff', 3),
    aurora(
      [
        [-30, 300],
        [110, 250],
        [250, 280],
        [400, 170],
        [560, 190],
        [720, 120],
        [860, 130],
      ],
      1,
    ),
    aurora(
      [
        [930, 330],
        [800, 370],
        [660, 330],
        [540, 350],
        [400, 330],
      ],
      0.7,
    ),
    starFisher(),
    sparkle(840, 40, 11, '#fff3c4'),
    line('M400 70l110-44', '#ffffff70', 3),
    sparkle(400, 70, 16, '#fff'),
  ].join('');
}

function range(): string {
  return [
    mountain(130, 320, 0.8, { ink: '#c9d3fb' }),
    mountain(770, 350, 0.75, { ink: '#c9d3fb' }),
    mountain(430, 205, 1.15, { ink: '#fdeff6' }),
    line('M430 207v-44', '#fff', 3),
    shape('M431 163l34 10l-34 12', '#e8433a'),
    wash(below('M0 470H900'), 470, 650, '#c4d4fb00', '#c4d4fb'),
  ].join('');
}

function cableway(): string {
  return [
    line('M470 300Q680 220 910 70', '#dfe6f5', 3),
    shape('M430 330q40-18 84 2l-30 14z', '#93aeea'),
    shape('M446 326v-32l24-16l26 16v32z', '#8a4527'),
    line('M442 294l28-19l30 19', SNOW, 7),
    box(460, 298, 22, 14, LAMP, 3),
    at(765, 160, 0.95, cableCar()),
  ].join('');
}

function skiSlope(): string {
  return [
    wash(
      below('M0 500q200-30 380 10q110 14 150 90q30 50 140 54t230-20'),
      500,
      1200,
      SNOW,
      '#cfddfb',
      '#b4c8f5',
      '#9db4ee',
    ),
    line('M330 516q70 14 40 36t50 40M342 514q76 16 42 38t44 32', '#b4c8f5', 3),
    figure('skier', 445, 548, 112, { flip: true }),
    fir(24, 590, 1.1, SNOWY),
    fir(318, 640, 0.7, SNOWY),
  ].join('');
}

function snowman(): string {
  return [
    standing('snowman-without-snow', 96, 872, 168),
    line('M70 792q26 10 52 0l8 30', '#e8433a', 10),
    standing('rabbit', 206, 776, 72),
  ].join('');
}

function skaters(): string {
  return [
    penguin(375, 872, 122, '#e8433a', -12),
    penguin(462, 852, 84, '#ffc21f', -8),
    penguin(528, 840, 66, '#e85aa8', -16),
    villager('rabbit-face', 400, 1052, 150, '#e85aa8', {
      hands: [
        [-56, -84],
        [54, -56],
      ],
      stride: true,
      tilt: -8,
      trim: SNOW,
    }),
    villager('fox', 512, 1052, 150, '#2c5fc4', {
      hands: [
        [-56, -66],
        [56, -90],
      ],
      stride: true,
      tilt: -4,
    }),
  ].join('');
}

function iceHole(): string {
  return [
    oval(712, 992, 66, 22, SNOW),
    oval(712, 992, 54, 15, '#1f4f9e'),
    figure('seal', 716, 948, 110),
    figure('fish', 650, 888, 44, { tilt: 40 }),
  ].join('');
}

function picnic(): string {
  return [
    villager('dog-face', 74, 1120, 160, '#35a86b', {
      hands: [
        [-36, -40],
        [46, -52],
      ],
    }),
    at(205, 1146, 0.9, campfire()),
    line('M122 1066l70-34', '#6b3520', 4),
    line('M186 1035l12-6', '#fff', 15),
  ].join('');
}

function toboggan(): string {
  return [
    line('M320 1170q110 22 236 8M340 1158q100 18 216 8', '#93aeea', 4),
    line('M570 1176h80q22 0 18-20M590 1176v-18m44 18v-18', '#d0322f', 6),
    figure('penguin', 614, 1116, 84, { flip: true }),
    line('M574 1156h76', '#b5663a', 10),
  ].join('');
}

function litTree(): string {
  return [
    halo(822, 1070, 140, '#ffd76b77'),
    fir(822, 1180, 1.35, SNOWY),
    beads('M792 1030q30 16 56-6M770 1084q56 26 100-10M750 1140q80 34 140-12', '#ff6b5e', 11, 32),
    beads('M806 1036q20 4 42-12M786 1091q46 14 84-17M766 1146q70 24 124-18', '#ffc21f', 11, 32),
    sparkle(822, 958, 24, '#ffd13d'),
  ].join('');
}

export function picture(): string {
  return chapterPicture(
    define(mountain, fir, ray),
    nightSky(),
    range(),
    cableway(),
    railway(),
    strew(16, [520, 630, 390, 26], (x, y) => fir(x, y, 0.32, SNOWY)),
    skiSlope(),
    at(170, 672, 0.95, chalet()),
    standing('deer', 400, 712, 104),
    standing('deer', 472, 708, 66),
    fir(872, 730, 0.8, SNOWY),
    lake(),
    at(780, 782, 0.9, igloo()),
    snowman(),
    skaters(),
    iceHole(),
    wash(below('M0 1010q150-10 270 70q150 70 340 36q150-70 290-70'), 1010, 1200, SNOW, '#b4c8f5'),
    picnic(),
    toboggan(),
    litTree(),
    specks(60, [0, 330, 900, 860], '#ffffffc0', 5),
  );
}

const veil = motif('veil', line('M-40 150q200-90 380-20t300 20t300-20t300-10t400 0', INK, 44));

export function backdrop(): string {
  const shaded = { ink: '#6f93d6' };
  return placeBackdrop(
    define(mountain, fir, veil),
    sky(330, '#101a52', '#1c3a86', '#4a8cc0'),
    faint(
      0.95,
      repeat(12, (index) => veil(0, -index * index * 0.8, 1, { ink: index < 8 ? '#5dffc01c' : '#b07bff24' })),
    ),
    specks(60, [0, 0, 1600, 200], '#dfe9ff', 3),
    shape('M962 88a28 28 0 1 0 21 39a24 24 0 0 1-21-39', '#fff3c4'),
    mountain(60, 150, 0.8, { ink: '#a4b8f0' }),
    mountain(560, 170, 0.7, { ink: '#a4b8f0' }),
    mountain(1010, 165, 0.7, { ink: '#a4b8f0' }),
    mountain(1520, 130, 0.9, { ink: '#a4b8f0' }),
    mountain(320, 90, 1, { ink: '#cfd8fb' }),
    mountain(1230, 100, 1, { ink: '#cfd8fb' }),
    mountain(770, 98, 0.95, { ink: '#dfe2fd' }),
    wash(below('M0 130H1600'), 130, 400, '#3f63b400', '#3f63b4c0', '#3f63b4'),
    line('M320 110Q540 170 770 112', '#a4b8f0', 2),
    shape('M659 133h2v10h9q6 0 6 6v18q0 6-6 6h-20q-6 0-6-6v-18q0-6 6-6h9z', '#e8433a'),
    dashes('M648 154h24', LAMP, 10, 11, 2),
    wash(below('M0 380q240-70 520 20t560 0t520-20'), 350, 600, '#5279c6', '#385cab'),
    faint(
      0.4,
      strew(18, [0, 430, 1600, 50], (x, y) => fir(x, y, 0.4, shaded)),
    ),
    wash(below('M0 560q300-110 640-20t960-50'), 490, 800, '#4a71c0', '#2f509f'),
    wash(
      'M480 640c140-60 520-60 640-20s-20 60 80 86s-240 76-460 70s-420-50-330-84s30-36 70-52',
      590,
      780,
      '#3f8fbb',
      '#2c5ca8',
    ),
    line('M600 660h170m60 30h190M700 724h160M860 632h110', '#7fd8d830', 6),
    faint(0.6, fir(250, 660, 1, shaded), fir(350, 630, 0.7, shaded), fir(1300, 660, 0.9, shaded)),
    wash(below('M0 740q300 0 560 90t520 10t520-110'), 740, 1000, '#4a6fbd', '#27418c'),
    wash(below('M0 900q400-70 760-10t840-30'), 860, 1000, '#7599dc', '#3d5dad'),
    spots(
      '60 960 1.9, 200 940 1.3, 480 930 0.9, 585 945 0.8, 650 905 0.45, 1020 935 0.85, 1130 950 1.1, 1420 950 1.4, 1550 970 2',
      (x, y, size) => fir(x, y, size, { ink: '#a9c3f2' }),
    ),
    halo(920, 895, 70, '#ffcf6b77', 0.5),
    shape('M886 904a42 44 0 0 1 84 0z', '#a9c3f2'),
    shape('M902 904v-10a13 15 0 0 1 26 0v10z', LAMP),
    specks(40, [0, 240, 1600, 740], '#ffffff40', 5),
  );
}
