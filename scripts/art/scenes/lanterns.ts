import { box, disc, faint, line, oval, repeat, rosette, shape } from '../svg.ts';
import { cloud, glow, passenger, ripple, stars } from './props.ts';
import { at, below, figure, scene, sky, strew, wash } from './stage.ts';

function roof(y: number, half: number, colour: string): string {
  const eaves = `M${-half} ${y - 16}q14 20 44 18H${half - 44}q30 2 44-18`;
  return shape(`${eaves}q-44 0-62-30H${62 - half}q-18 30-62 30`, colour) + line(eaves, '#ffc94d', 4);
}

function pagoda(): string {
  const storey = (floor: number): string => {
    const half = 78 - floor * 11;
    const y = -floor * 92;
    const windows = repeat(3, (index) => box((index - 1) * half * 0.6 - 11, y - 42, 22, 34, '#ffdf7e', 9));
    return box(-half, y - 60, 2 * half, 64, '#cf3a2c') + windows + roof(y - 54, half + 44, '#1f6f6c');
  };
  return at(135, 640, 1, line('M0-370v-50', '#ffc94d', 7), disc(0, -398, 11, '#ffc94d'), repeat(4, storey));
}

function teahouse(): string {
  return at(
    890,
    640,
    1,
    box(-95, -140, 190, 145, '#f6e3c8'),
    disc(0, -66, 56, '#8a3a26'),
    disc(0, -66, 49, '#ffd66b'),
    figure('teapot', 0, -66, 76),
    roof(-134, 135, '#39457c'),
  );
}

function bridge(): string {
  const posts = repeat(11, (index) => {
    const along = index / 10;
    return `M${230 + 560 * along} ${650 - 480 * along * (1 - along)}v-40`;
  });
  return [
    shape('M220 705v-55q290-245 580 0v55H630q-10-115-120-115T390 705z', '#d8c6d6'),
    line('M390 702q10-112 120-112t120 112', '#a48bb4', 13),
    line('M290 660h34m-12 22h40M670 640h34m-14 36h44M356 612h26', '#b9a3c4', 6),
    line(`M230 650q280-240 560 0M230 618q280-240 560 0${posts}`, '#e2452f', 9),
  ].join('');
}

function firework(x: number, y: number, scale: number, outer: string, inner: string): string {
  return at(
    x,
    y,
    scale,
    rosette(14, line('M0-42v-26', outer, 5) + disc(0, -80, 4, inner)),
    rosette(9, line('M0-12v-18', inner, 5)),
  );
}

function lantern(x: number, y: number, size: number): string {
  return (
    glow(x, y, size * 0.7, '#ffb347') +
    line(`M${x} ${y}v${size * 0.7}`, '#ffc94d', 7) +
    figure('red-paper-lantern', x, y, size)
  );
}

function boat(): string {
  return [
    passenger('tiger-face', 335, 812, 96, '#2f8fd8'),
    passenger('panda', 450, 808, 104, '#e2452f'),
    passenger('monkey-face', 565, 815, 92, '#35a86b'),
    shape('M200 830q40 36 110 36h300q60 0 100-56q0 128-120 128H310q-90 0-110-108', '#e2452f'),
    line(`M262 890${'q21 30 42 0'.repeat(9)}M215 842q36 26 95 26h300q56 0 94-46`, '#ffc94d', 6),
    figure('dragon-face', 218, 835, 150),
  ].join('');
}

export function lanterns(): string {
  return scene(
    sky(660, '#1b1d5c', '#4a3590', '#c85a9a', '#ffb27a'),
    stars(60, 420),
    glow(520, 290, 250, '#fff0b8'),
    disc(520, 290, 140, '#fff1bd'),
    faint(0.5, disc(455, 225, 24, '#f5d98a'), disc(595, 330, 30, '#f5d98a'), disc(470, 365, 16, '#f5d98a')),
    cloud(385, 385, 0.7, '#d99ac4'),
    firework(310, 280, 0.85, '#6fe7d2', '#fff3b0'),
    firework(895, 95, 1, '#ff8fb8', '#ffe27a'),
    line('M0 20Q400 70 790 0', '#ffc94d', 4),
    lantern(95, 92, 125),
    line('M300 38v30M300 120v44', '#ffc94d', 4),
    glow(300, 105, 85, '#ffb347'),
    figure('star', 300, 105, 110),
    figure('red-envelope', 500, 78, 96, { tilt: 6 }),
    line('M690 16v50', '#ffc94d', 4),
    glow(690, 95, 85, '#ffb347'),
    figure('tropical-fish', 690, 95, 115, { tilt: -8 }),
    shape(below('M0 560q120-120 220-40q70-130 150 0t200 10q90-170 170-50q110-150 260-20'), '#6a4599'),
    figure('dragon', 790, 315, 270, { tilt: -8 }),
    wash(below('M0 660H1000'), 660, 1000, '#4d68c4', '#16286e'),
    faint(0.85, line('M470 690h90M440 720h150M480 750h70', '#ffe9a6', 9)),
    strew(22, [-20, 730, 1000, 260], (x, y) => ripple(x, y, '#6f8fe0')),
    box(-20, 636, 280, 70, '#7c6aa6', 14),
    box(760, 636, 260, 70, '#7c6aa6', 14),
    pagoda(),
    teahouse(),
    figure('cat', 335, 530, 110, { flip: true, tilt: -16 }),
    figure('rabbit', 510, 465, 140),
    figure('dog', 690, 530, 110, { tilt: 16 }),
    bridge(),
    glow(85, 745, 70, '#ffd0e0'),
    figure('lotus', 85, 745, 105),
    figure('swan', 715, 735, 115),
    figure('duck', 900, 745, 84),
    boat(),
    oval(90, 945, 74, 24, '#2f9d68'),
    figure('frog', 90, 908, 76),
    glow(745, 935, 62, '#ffd0e0'),
    figure('lotus', 745, 935, 92),
  );
}
