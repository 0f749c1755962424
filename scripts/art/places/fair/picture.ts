import { cloud, passenger } from '../../scenes/props.ts';
import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, rosette, shape } from '../../svg.ts';
import { beads, halo, specks } from '../kit/brushes.ts';
import { roof } from '../kit/buildings.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { walk } from '../kit/curves.ts';
import { CHEERING, villager } from '../kit/folk.ts';
import { each, layers, mirrored } from '../kit/layout.ts';
import { thicket } from '../kit/plants.ts';
import { festoon, GOLD, gate, JADE, lantern, RED, shop, TIMBER } from './parts.ts';

const CREAM = '#fff6e0';
const SLATED = { ink: '#5a3a52' };

function ferrisWheel(): string {
  const cabins = repeat(10, (index) => {
    const angle = (index * Math.PI) / 5;
    const ink = [RED, JADE, '#e83f6f', '#2f7fd0', '#f2702a'][index % 5];
    return at(
      Math.round(140 * Math.cos(angle)),
      Math.round(140 * Math.sin(angle)),
      1,
      box(-17, 0, 34, 36, ink, 11),
      box(-11, 7, 22, 13, '#fff2b8', 4),
    );
  });
  const rim = 'M140 0A140 140 0 0 1-140 0A140 140 0 0 1 140 0';
  return layers(
    halo(0, 0, 210, '#fff2b877'),
    line('M-80 300L0 0l80 300', '#a8382c', 11),
    rosette(10, line('M0 0h140M92 0L74 54', CREAM, 3)),
    line(rim, '#a8382c', 11),
    beads(rim, '#fff2b8', 7, 14.66),
    cabins,
    rosette(8, disc(0, -17, 9, RED)),
    disc(0, 0, 13, GOLD),
  );
}

function firework(x: number, y: number, scale: number, colour: string): string {
  return at(
    x,
    y,
    scale,
    halo(0, 0, 110, '#ffd35c88'),
    rosette(16, layers(line('M0-40v-30', colour, 4), disc(0, -84, 4, GOLD))),
    rosette(8, line('M4-12l6-18', CREAM, 4)),
  );
}

function stall(keeper: string, coat: string, stripe: string, ...wares: string[]): string {
  return layers(
    box(-96, -190, 192, 130, '#8a3a2c'),
    halo(0, -130, 96, '#ffc866cc', 0.7),
    line('M-98 0v-200M98 0v-200', TIMBER, 8),
    passenger(keeper, 20, -122, 80, coat),
    box(-106, -68, 212, 68, stripe),
    line('M-108-68H108', '#8a4a2a', 11),
    repeat(3, (index) =>
      group(
        `translate(${index * 64 - 64} -30) rotate(45)`,
        box(-14, -14, 28, 28, GOLD, 3),
        disc(0, 0, 7, stripe),
      ),
    ),
    ...wares,
    shape('M-120-186l24-52H96l24 52z', CREAM),
    repeat(6, (index) =>
      shape(
        `M${index * 32 - 96}-238h32L${index * 40 - 80}-186a20 16 0 0 1-40 0z`,
        index % 2 ? CREAM : stripe,
      ),
    ),
  );
}

function steamers(): string {
  return layers(
    line('M-70-140q-10-10 0-18t0-16M-46-140q-10-10 0-18t0-16', '#fff', 4),
    figure('dumpling', -72, -116, 40),
    figure('dumpling', -44, -116, 40),
    box(-92, -108, 68, 36, '#d99a4e', 5),
    line('M-92-90h68M-92-106h68', '#a86a32', 4),
    figure('steaming-bowl', 72, -96, 52),
  );
}

/** Hawthorns in sugar, on sticks. */
function tanghulu(): string {
  const stick = (tilt: number): string =>
    group(
      `translate(-56 -72) rotate(${tilt})`,
      line('M0 0v-90', '#8a4a2a', 3),
      beads('M0-36v-46', RED, 16, 15),
      beads('M-3-39v-46', CREAM, 4, 15),
    );
  return layers(
    each([-24, -4, 16], stick),
    box(-72, -94, 32, 22, '#d99a4e', 4),
    figure('tangerine', 74, -88, 36),
    figure('tangerine', 48, -86, 30),
  );
}

function lionDance(): string {
  const leg = (d: string, x: number, y: number): string =>
    layers(line(d, '#ffb52e', 34), oval(x, y, 28, 15, RED), beads(`M${x - 20} ${y - 16}h42`, CREAM, 17, 13));
  const hem = 'M10-110q100 50 226-6';
  const brow = 'M14-50q22-44 70-14';
  return layers(
    oval(90, 0, 180, 18, '#40101030'),
    leg('M206-120l20 54l-6 46', 216, -10),
    leg('M160-110l-12 46l10 44', 152, -10),
    leg('M50-110l6 90', 50, -10),
    leg('M0-120l-56 30l-6 34', -68, -48),
    thicket(252, -196, 0.36, { ink: CREAM, tilt: 40 }),
    shape('M0-250q70 10 110 44q120-40 126 90q-126 56-226 6z', RED),
    beads('M70-186q70 40 140 6M40-150q100 46 186-2', GOLD, 24, 27),
    beads('M70-194q70 40 140 6M40-158q100 46 186-2', RED, 24, 27),
    beads(hem, CREAM, 26, 17),
    beads('M70-228l40 22q60-20 100 16', CREAM, 20, 14),
    group(
      'translate(-10 -230) rotate(-10)',
      mirrored(oval(90, -70, 22, 28, CREAM), oval(90, -70, 11, 16, JADE)),
      beads('M0-92c130 0 130 170 0 170s-130-170 0-170', CREAM, 32, 21),
      shape('M0-92c130 0 130 170 0 170s-130-170 0-170', RED),
      shape('M-13-86L0-132l13 46z', GOLD),
      disc(0, -72, 15, GOLD),
      disc(0, -72, 9, '#9fe8f0'),
      shape('M-62 34H62Q56 100 0 100T-62 34', '#6b1420'),
      oval(0, 78, 30, 16, '#ff8a9a'),
      beads('M-60 62Q-44 108 0 108T60 62', CREAM, 22, 15),
      mirrored(
        disc(44, -24, 31, GOLD),
        disc(44, -24, 23, '#fff'),
        disc(41, -22, 15, '#33202a'),
        disc(46, -28, 5, '#fff'),
        beads(brow, CREAM, 20, 12),
        beads('M0 36q40 14 72-10', CREAM, 22, 14),
        disc(34, 16, 10, '#f2702a'),
      ),
      oval(0, 12, 22, 15, JADE),
    ),
  );
}

function drummer(): string {
  return layers(
    villager('panda', 0, -40, 190, RED, {
      hands: [
        [-50, -84],
        [48, -64],
      ],
    }),
    line('M-64-148l-14-42M60-122l34-34', '#8a4a2a', 6),
    shape('M-66-70q-16 36 0 70q66 20 132 0q16-34 0-70z', '#b8222a'),
    oval(0, -70, 66, 18, CREAM),
    beads('M-66-54q66 26 132 0M-64-8q64 20 128 0', GOLD, 7, 16),
  );
}

function plumBranch(): string {
  const blossom = (x: number, y: number, index: number): string =>
    figure('cherry-blossom', x, y, 30 + (index % 3) * 9, { tilt: index * 20 });
  return layers(
    line('M-10 250q70-10 110-50t110-30M60 228q50 20 110 14M100 200q0-40 30-60', TIMBER, 8),
    each(
      walk(
        [
          [14, 232],
          [90, 196],
          [130, 140],
          [160, 186],
          [214, 168],
          [170, 246],
          [96, 246],
        ],
        9,
      ),
      ({ x, y }, index) => blossom(Math.round(x), Math.round(y), index),
    ),
  );
}

function festiveSky(): string {
  return layers(
    sky(620, '#8f1d3a', '#e0452f', '#ff9a3d', '#ffe08a'),
    specks(40, [0, 0, 900, 300], '#ffe08a', 3),
    firework(500, 200, 0.85, CREAM),
    firework(340, 215, 0.55, '#9ff0d8'),
    cloud(200, 384, 0.6, '#ffb866'),
    lantern(90, 290, 0.4, { ink: GOLD }),
    lantern(196, 296, 0.3, { ink: GOLD }),
    firework(830, 44, 0.5, '#ffb3c6'),
  );
}

function distantPagoda(): string {
  return layers(
    halo(450, 610, 240, '#fff6d0aa'),
    faint(
      0.9,
      repeat(4, (index) =>
        layers(
          roof(450, 606 - index * 30, 0.5 - index * 0.07, { ink: '#c9503a' }),
          box(436, 572 - index * 26, 28, 12, '#c9503a'),
        ),
      ),
      box(422, 606, 56, 40, '#c9503a'),
    ),
  );
}

function pavement(): string {
  return layers(
    wash(below('M0 640H900'), 640, 1200, '#ffd98a', '#e8925a', '#b04a3c'),
    line(
      repeat(9, (index) => `M${290 + index * 40} 640L${index * 260 - 590} 1200`) +
        repeat(8, (row) => `M0 ${660 + row * row * 7 + row * 22}H900`),
      '#8a2a2020',
      3,
    ),
    shape('M404 640h92l170 560H234z', '#d0322fb0'),
    line('M404 640L234 1200M496 640l170 560', GOLD, 4),
  );
}

function shopfronts(): string {
  return layers(
    shop(330, 646, 0.42, { ink: '#a85a52' }),
    shop(570, 646, 0.42, { ink: '#a85a52' }),
    shop(230, 650, 0.55, { ink: '#a85a52' }),
    shop(670, 650, 0.55, { ink: '#a85a52' }),
    halo(450, 590, 380, '#ffe9a8dd', 0.5),
    shop(56, 690, 1.15, SLATED),
    lantern(150, 432, 0.6, { ink: RED }),
    box(22, 460, 72, 64, TIMBER),
    passenger('cat-face', 58, 488, 50, JADE),
    shop(836, 690, 0.85, SLATED),
  );
}

function gateway(): string {
  return layers(
    villager('mouse-face', 424, 668, 56, JADE),
    villager('pig-face', 478, 676, 66, '#2f7fd0'),
    gate(450, 700, 1.05, { ink: '#17706b' }),
    lantern(450, 478, 0.95, { ink: RED }),
    lantern(296, 546, 0.66, { ink: RED }),
    lantern(604, 546, 0.66, { ink: RED }),
  );
}

function onlookers(): string {
  return layers(
    villager('rabbit-face', 748, 1170, 176, '#e83f6f', {
      hands: [
        [-48, -60],
        [50, -88],
      ],
    }),
    figure('red-envelope', 684, 1082, 56, { tilt: -14 }),
    line('M806 1068l34-110l20-4', TIMBER, 4),
    lantern(860, 954, 0.9, { ink: '#f2702a' }),
    villager('tiger-face', 846, 1186, 120, JADE, { hands: CHEERING }),
    standing('dog', 560, 1190, 96),
    standing('rooster', 400, 1190, 84, { flip: true }),
    standing('front-facing-baby-chick', 330, 1188, 42),
    standing('front-facing-baby-chick', 284, 1184, 38),
  );
}

export function fairPicture(): string {
  return chapterPicture(
    festiveSky(),
    at(730, 250, 1, ferrisWheel()),
    shape(below('M0 520q130-90 260-20t380 0t260-20'), '#e8824a'),
    distantPagoda(),
    pavement(),
    shopfronts(),
    gateway(),
    plumBranch(),
    festoon(
      [
        [-40, 10],
        [200, 44],
        [460, 30],
        [680, -14],
      ],
      4,
      1.15,
    ),
    at(126, 890, 1, stall('pig-face', '#fff', JADE, steamers())),
    at(776, 890, 1, stall('monkey-face', '#2f7fd0', '#e83f6f', tanghulu())),
    halo(440, 900, 260, '#ffe9a888'),
    at(410, 1090, 1, lionDance()),
    at(116, 1176, 1, drummer()),
    onlookers(),
    specks(36, [200, 700, 520, 490], '#ffe9a0', 6),
    strew(18, [20, 300, 860, 880], (x, y, index) => line(`M${x} ${y}l${index % 2 ? 5 : -5} 5`, '#ffb3c6', 6)),
  );
}
