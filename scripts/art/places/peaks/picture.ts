import { passenger, sparkle } from '../../scenes/props.ts';
import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, shape } from '../../svg.ts';
import { beads, dashes, halo, specks } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { type Point, walk } from '../kit/curves.ts';
import { villager } from '../kit/folk.ts';
import { each, layers } from '../kit/layout.ts';
import { motif } from '../kit/motif.ts';
import { fir, LAMP, mountain } from './parts.ts';

const SNOW = '#f4f9ff';
const SNOWY = { ink: SNOW };

const ray = motif(
  wash('M-9 0v-200H9V0q-9 10-18 0', -200, 6, '#c06bff00', '#9a7bff22', '#38e8c444', '#7dffc0aa', '#d8ffd000'),
);

function aurora(course: Point[], height: number): string {
  return each(walk(course, 110), ({ x, y, share }, index) => {
    const reach = height * (0.9 + 0.18 * Math.sin(share * 17) + 0.06 * Math.sin(index * 2.3));
    const fade = Math.min(1, Math.round((1 - share) * 40) / 10);
    return faint(fade, ray(x, y, reach, { tilt: 6 }));
  });
}

function cableCar(): string {
  return layers(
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
  );
}

function railway(): string {
  const carriage = (x: number): string =>
    layers(
      box(x, 488, 74, 36, '#e8433a', 6),
      dashes(`M${x + 8} 502h60`, LAMP, 13, 11, 5),
      line(`M${x + 3} 488h68`, SNOW, 6),
      beads(`M${x + 14} 526h50`, '#26305e', 11, 46),
    );
  return layers(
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
  );
}

function chalet(): string {
  const window = (x: number, y: number): string =>
    layers(
      box(x - 32, y, 64, 42, '#2e8a76', 3),
      box(x - 20, y, 40, 42, LAMP),
      line(`M${x} ${y}v42m-20-21h40`, '#8a4527', 3),
      line(`M${x - 28} ${y + 45}h56`, SNOW, 7),
    );
  return layers(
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
  );
}

function igloo(): string {
  return layers(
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
  );
}

function lake(): string {
  const shore =
    'M270 780C350 730 520 730 590 775S740 830 800 880C870 950 760 1130 480 1130S130 1000 180 920S220 810 270 780';
  return layers(
    line(shore, '#8aa9e6', 14),
    wash(shore, 730, 1100, '#b6f5ea', '#62c6e8', '#4a8fdc'),
    halo(440, 850, 230, '#c8ffd8aa', 0.3),
    line(
      'M270 900c-110 60 130 110 220 40s190-30 150 20s-170 10-100-70M300 800q70-30 130-10M400 1060q120 16 220-26',
      '#ffffff90',
      3,
    ),
    line('M560 790l40-20m-20 30l50-26M230 980l40-22m-20 32l56-30', '#ffffff70', 5),
  );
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
  return layers(
    halo(0, -20, 150, '#ffb84dcc', 0.75),
    line('M-38 6l76-20M-38-14l76 20', '#6b3520', 14),
    shape('M0-6c-50-4-34-50-20-64q2 16 10 16q-6-30 18-52q-2 26 18 44c18 22 12 54-26 56', '#ff7a2e'),
    shape('M0-8c-26-6-14-30 2-48c4 16 30 42-2 48', '#ffe36e'),
    specks(6, [-30, -150, 60, 50], '#ffb84d', 5),
  );
}

function starFisher(): string {
  return layers(
    halo(110, 110, 130, '#fff3c477'),
    shape('M110 36a74 74 0 1 0 70 104a62 62 0 0 1-70-104', '#fff3c4'),
    figure('rabbit', 132, 110, 76, { flip: true }),
    line('M152 124l92-76', '#e0a458', 5),
    line('M244 48v84', '#fff', 2),
    halo(244, 150, 50, '#fff3c477'),
    figure('star', 244, 150, 50, { tilt: 12 }),
    sparkle(30, 34, 12, '#fff3c4'),
    sparkle(180, 30, 10, '#fff3c4'),
  );
}

function nightSky(): string {
  return layers(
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
  );
}

function range(): string {
  return layers(
    mountain(130, 320, 0.8, { ink: '#c9d3fb' }),
    mountain(770, 350, 0.75, { ink: '#c9d3fb' }),
    mountain(430, 205, 1.15, { ink: '#fdeff6' }),
    line('M430 207v-44', '#fff', 3),
    shape('M431 163l34 10l-34 12', '#e8433a'),
    wash(below('M0 470H900'), 470, 650, '#c4d4fb00', '#c4d4fb'),
  );
}

function cableway(): string {
  return layers(
    line('M470 300Q680 220 910 70', '#dfe6f5', 3),
    shape('M430 330q40-18 84 2l-30 14z', '#93aeea'),
    shape('M446 326v-32l24-16l26 16v32z', '#8a4527'),
    line('M442 294l28-19l30 19', SNOW, 7),
    box(460, 298, 22, 14, LAMP, 3),
    at(765, 160, 0.95, cableCar()),
  );
}

function skiSlope(): string {
  return layers(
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
  );
}

function snowman(): string {
  return layers(
    standing('snowman-without-snow', 96, 872, 168),
    line('M70 792q26 10 52 0l8 30', '#e8433a', 10),
    standing('rabbit', 206, 776, 72),
  );
}

function skaters(): string {
  return layers(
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
  );
}

function iceHole(): string {
  return layers(
    oval(712, 992, 66, 22, SNOW),
    oval(712, 992, 54, 15, '#1f4f9e'),
    figure('seal', 716, 948, 110),
    figure('fish', 650, 888, 44, { tilt: 40 }),
  );
}

function picnic(): string {
  return layers(
    villager('dog-face', 74, 1120, 160, '#35a86b', {
      hands: [
        [-36, -40],
        [46, -52],
      ],
    }),
    at(205, 1146, 0.9, campfire()),
    line('M122 1066l70-34', '#6b3520', 4),
    line('M186 1035l12-6', '#fff', 15),
  );
}

function toboggan(): string {
  return layers(
    line('M320 1170q110 22 236 8M340 1158q100 18 216 8', '#93aeea', 4),
    line('M570 1176h80q22 0 18-20M590 1176v-18m44 18v-18', '#d0322f', 6),
    figure('penguin', 614, 1116, 84, { flip: true }),
    line('M574 1156h76', '#b5663a', 10),
  );
}

function litTree(): string {
  return layers(
    halo(822, 1070, 140, '#ffd76b77'),
    fir(822, 1180, 1.35, SNOWY),
    beads('M792 1030q30 16 56-6M770 1084q56 26 100-10M750 1140q80 34 140-12', '#ff6b5e', 11, 32),
    beads('M806 1036q20 4 42-12M786 1091q46 14 84-17M766 1146q70 24 124-18', '#ffc21f', 11, 32),
    sparkle(822, 958, 24, '#ffd13d'),
  );
}

export function peaksPicture(): string {
  return chapterPicture(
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
