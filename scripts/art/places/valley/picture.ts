import { cloud, ripple } from '../../scenes/props.ts';
import { at, below, figure, sky, standing, strew, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, oval, repeat, shape } from '../../svg.ts';
import { beads, dashes, halo, specks } from '../kit/brushes.ts';
import { chapterPicture } from '../kit/canvas.ts';
import { walk } from '../kit/curves.ts';
import { CHEERING, villager } from '../kit/folk.ts';
import { each, layers, spots } from '../kit/layout.ts';
import { thicket } from '../kit/plants.ts';
import { frond, monstera, palm, pterosaur, volcano } from './parts.ts';

const BARK = '#7a4a2e';
const ROPE = '#f6d795';

function treeHouse(): string {
  return layers(
    shape(
      'M30 510q40-60 30-200T30 60h60q30 100 30 150q50-70 170-96l4 16q-130 40-164 140q-6 170 40 240z',
      BARK,
    ),
    line('M84 480q12-50 6-90M80 210q0-50-14-90', '#5e3622', 5),
    line('M60 430l-30-46M124 430l70-46', '#5e3622', 9),
    box(44, 296, 140, 86, '#e0a458'),
    dashes('M48 339h136', '#c4853e', 86, 3, 13),
    shape('M84 382v-40a30 30 0 0 1 60 0v40z', '#5e3622'),
    figure('orangutan', 116, 350, 76),
    shape(
      'M14 312L114 232l100 80l-24-4l-10 12l-20-10l-16 10l-16-10l-16 10l-16-10l-16 10l-16-10l-18 10l-8-12z',
      '#f3cd62',
    ),
    line('M114 244l-50 52M114 244l-16 54M114 244l18 54M114 244l50 52', '#d6a23c', 3),
    line('M14 386H216', '#5e3622', 11),
    line(`M176 390v116M204 390v116${repeat(5, (rung) => `M176 ${408 + rung * 20}h28`)}`, ROPE, 4),
    figure('sloth', 226, 182, 112, { tilt: -20 }),
    thicket(20, 130, 1.1, { ink: '#1d7a4c' }),
    thicket(250, 56, 1.1, { ink: '#1d7a4c' }),
    thicket(130, 30, 1.4, { ink: '#2c9a52' }),
    thicket(0, 40, 1.2, { ink: '#49b552' }),
    thicket(310, 108, 0.55, { ink: '#49b552' }),
    thicket(60, 514, 0.5, { ink: '#49b552' }),
    thicket(134, 518, 0.4, { ink: '#5fc04e' }),
    figure('parrot', 122, 128, 92, { flip: true }),
    line('M86 172q40 4 74-6', '#5e3622', 8),
  );
}

function temple(): string {
  const terrace = (level: number): string => {
    const half = 120 - level * 22;
    const y = -level * 34;
    return layers(
      shape(`M${-half} ${y}l8-34H${half - 8}l8 34z`, '#e6cf9a'),
      dashes(`M${14 - half} ${y - 14}H${half - 12}`, '#bfa06a', 9, 10, 9),
      line(`M${6 - half} ${y - 32}H${half - 6}`, '#fbeec4', 5),
    );
  };
  return layers(
    repeat(4, terrace),
    shape('M-32 0l12-136h40L32 0z', '#fbeec4'),
    dashes('M0 0v-136', '#bfa06a', 38, 3, 8),
    box(-36, -186, 72, 50, '#e6cf9a'),
    box(-44, -198, 88, 15, '#d9683f', 3),
    box(-16, -176, 32, 40, '#5e3622'),
    halo(0, -156, 40, '#9ff6ffcc'),
    figure('gem-stone', 0, -154, 30),
    thicket(-84, -70, 0.3, { ink: '#49b552' }),
    thicket(62, -132, 0.26, { ink: '#49b552' }),
  );
}

function waterfall(): string {
  return layers(
    wash('M250 380H680V900H250z', 380, 880, '#2f7f78', '#2a6672', '#4aa6a0'),
    line('M320 470v110M350 620v130M580 440v90M600 600v150M560 700v90', '#1f566480', 12),
    wash(
      'M392 376q60-12 124 0q20 200 34 510H356q16-310 36-510',
      376,
      880,
      '#e8fdff',
      '#7fdcf2',
      '#a9ecf7',
      '#fff',
    ),
    dashes('M410 384l-24 480M456 430l-2 440M498 390l24 480', '#fff', 7, 90, 46),
    dashes('M432 390l-12 470M478 410l10 450', '#4fc0e4', 5, 60, 80),
    faint(
      0.55,
      each(['#ff6b6b', '#ffc94d', '#8fe06b', '#5ab4ff', '#a98bff'], (colour, band) =>
        line(
          `M${262 + band * 11} 860a${190 - band * 11} ${190 - band * 11} 0 0 1 ${380 - band * 22} 0`,
          colour,
          11,
        ),
      ),
    ),
  );
}

function cliffs(): string {
  return layers(
    wash(
      'M0 490H276l14 60l-26 50l20 70l-24 60l44 70l-10 60l40 70H0z',
      490,
      930,
      '#f0a45e',
      '#c9693f',
      '#9a4f3c',
    ),
    wash(
      'M900 480H630l-10 70l28 44l-20 80l26 60l-36 70l8 50l-36 70H900z',
      480,
      930,
      '#d9824c',
      '#ad563c',
      '#84443c',
    ),
    shape(
      'M236 490h40l14 60l-26 50l20 70l-24 60l44 70l-10 60l40 70h-80l-10-120l-24-70l20-80l-16-60z',
      '#7a3a3040',
    ),
    shape(
      'M630 480l-10 70l28 44l-20 80l26 60l-36 70l8 50l-36 70h50l30-110l22-80l-24-60l18-80l-16-50z',
      '#ffc98050',
    ),
    line(
      'M0 590l110 10l120-14M0 660l70 6m110-10l70 8M700 590l100 12l100-10M680 690l90-8l130 14M690 790l210 8',
      '#7a3a3050',
      6,
    ),
    shape('M44 850q-6-170 84-176t92 176z', '#4a2a30'),
    spots('20 506, 120 514, 216 508, 690 502, 790 510, 886 502', (x, y) =>
      thicket(x, y, 0.72, { ink: '#5fc04e' }),
    ),
    line('M30 520q-10 70 4 130M196 520q10 40-2 84M862 520q12 80-4 150', '#2c9a52', 4),
    beads('M34 540q-10 60 4 116M192 540q10 30-2 66M866 540q10 70-4 134', '#49b552', 15, 22),
  );
}

function ropeBridge(): string {
  const ropes = repeat(13, (index) => {
    const along = (index + 1) / 14;
    return `M${Math.round(262 + 382 * along)} ${Math.round(506 + 200 * along * (1 - along))}v-52`;
  });
  return layers(
    line('M262 508q191 100 382 0', '#4a2a30', 6),
    villager('fox', 352, 538, 104, '#f3cd62', { stride: true, tilt: 6, trim: '#fff' }),
    villager('panda', 452, 552, 112, '#e8433a', { hands: CHEERING }),
    figure('sauropod', 556, 498, 90, { tilt: -12 }),
    dashes('M262 508q191 100 382 0', '#a9683a', 16, 15, 4),
    line(ropes, ROPE, 2),
    line('M262 454q191 120 382 0', '#c4853e', 5),
    line('M262 520v-76M644 520v-76', BARK, 13),
  );
}

function stegosaurus(): string {
  const plates = walk(
    [
      [-62, -62],
      [-24, -98],
      [30, -98],
      [80, -62],
      [118, -48],
    ],
    7,
  ).map(({ x, y, heading, share }) =>
    group(
      `translate(${Math.round(x)} ${Math.round(y)}) rotate(${Math.round(heading)}) scale(${(0.6 + 0.5 * Math.sin(share * Math.PI)).toFixed(1)})`,
      shape('M-12 12l-7-28L0-42l19 26l-7 28z', '#ffc94d'),
    ),
  );
  return layers(
    oval(0, 0, 90, 10, '#10302030'),
    ...plates,
    line('M-14-30v22M52-30v22', '#c2456f', 22),
    shape(
      'M-126-42c-4-26 34-34 52-20c30-60 110-56 150-8q34 24 74 8q-24 44-90 38q-60 14-120-6q-62 12-66-12',
      '#ee6a8f',
    ),
    line('M-36-34v28M30-34v28', '#ee6a8f', 24),
    beads('M-24-70q34-22 70 4', '#ffb3c6', 12, 23),
    disc(-102, -52, 4.5, '#33263f'),
    line('M-120-40q10 7 22 2', '#33263f', 2.5),
  );
}

function nest(): string {
  return layers(
    oval(0, -10, 84, 22, '#8a5a2e'),
    oval(-46, -34, 24, 32, '#fff4d6'),
    oval(50, -32, 22, 29, '#d6f3ff'),
    specks(5, [-60, -54, 28, 36], '#f0a45e', 7),
    specks(5, [38, -50, 24, 30], '#6fb8e0', 6),
    figure('sauropod', 16, -68, 92),
    shape('M-30-54l14 12l10-14l12 14l12-14l10 14l12-10q4 56-34 56t-36-58', '#fff'),
    shape('M-88-16q88 26 176 0q-10 46-88 46t-88-46', '#c4853e'),
    line('M-76-4q50 22 110 10M-40 18q60 8 112-20M-92-14l30 2M66-10l30-10', ROPE, 3),
  );
}

function eruption(): string {
  return layers(
    cloud(610, 52, 0.9, '#ffe3d6'),
    cloud(540, 92, 0.62, '#ffd0bd'),
    halo(490, 150, 110, '#ffb14dcc'),
    line('M490 150q-10-50-44-64M490 150v-70M490 150q14-44 46-50', '#ff9a3d', 7),
    specks(9, [420, 50, 130, 60], '#ff7043', 9),
    volcano(490, 156, 0.9),
  );
}

function plateau(): string {
  return layers(
    repeat(10, (index) => thicket(index * 100, 378 + (index % 3) * 9, 0.8, { ink: '#6cc39a' })),
    shape('M0 400H900V520H0z', '#3f9f74'),
    waterfall(),
    each([60, 190, 320, 590, 720, 850], (x, index) =>
      thicket(x, 408 + (index % 2) * 12, 0.9, { ink: '#3f9f74' }),
    ),
    palm(652, 470, 0.85, { ink: '#1d7a4c' }),
    palm(884, 480, -1.1, { ink: '#2c9a52' }),
    at(778, 486, 0.95, temple()),
  );
}

function spray(): string {
  return layers(
    halo(452, 870, 200, '#ffffffee', 0.4),
    repeat(5, (index) =>
      thicket(350 + index * 52, 864 + (index % 2) * 14, 0.55, { ink: index % 2 ? '#fff' : '#e8fdff' }),
    ),
    specks(14, [330, 780, 250, 60], '#fff', 6),
  );
}

function caveBank(): string {
  return layers(
    shape('M0 846q150-20 270 14q50 40 0 70q-140 40-270 30z', '#5fc04e'),
    thicket(290, 920, 0.62, { ink: '#2c9a52' }),
    thicket(10, 850, 0.6, { ink: '#2c9a52' }),
    standing('t-rex', 150, 884, 200, { flip: true }),
  );
}

function swing(): string {
  return layers(line('M700 524q0 80 46 80t50-76', '#1d7a4c', 6), figure('monkey', 750, 568, 84));
}

function grazingBank(): string {
  return layers(
    shape('M900 880q-170-10-270 40q-30 40 60 60q120 10 210 40z', '#5fc04e'),
    thicket(630, 906, 0.56, { ink: '#2c9a52' }),
    standing('sauropod', 790, 950, 280),
  );
}

function raft(): string {
  return layers(
    oval(450, 1066, 130, 18, '#0f6f8f60'),
    villager('rabbit-face', 408, 1040, 128, '#ff9a3d', {
      hands: [
        [-44, -60],
        [36, -40],
      ],
      trim: '#fff',
    }),
    villager('tiger-face', 492, 1040, 122, '#2c5fc4'),
    line('M346 1054h210', BARK, 18),
    line('M356 1040h190', '#c4853e', 15),
    line('M382 1033l-4 28M522 1033l4 28M384 950l-50 140', ROPE, 5),
  );
}

function nearShore(): string {
  return layers(
    shape(below('M0 1030q170-10 260 60q50 50 90 110H560q60-90 150-110t190-10'), '#3fa84e'),
    specks(16, [0, 1090, 290, 110], '#fff4a8', 6),
    specks(14, [630, 1110, 270, 90], '#fff4a8', 6),
    monstera(20, 1100, 0.95, { ink: '#14663f', tilt: 14 }),
    frond(-10, 1040, 1, { ink: '#1d7a4c', tilt: -14 }),
    at(172, 1136, 1, nest()),
    monstera(10, 1230, 0.7, { ink: '#0f5538', tilt: 30 }),
    figure('hibiscus', 44, 1160, 80),
    frond(250, 1220, 0.7, { ink: '#14663f', tilt: -30 }),
    monstera(890, 1130, 0.8, { ink: '#14663f', tilt: -12 }),
    at(746, 1160, 1, stegosaurus()),
    frond(920, 1220, -0.8, { ink: '#0f5538' }),
    figure('hibiscus', 620, 1176, 54),
    figure('butterfly', 268, 990, 56, { tilt: 20 }),
  );
}

export function valleyPicture(): string {
  return chapterPicture(
    sky(400, '#4fc3e8', '#b6efe2', '#ffe9a8'),
    halo(800, 260, 260, '#fffbd8ff'),
    eruption(),
    pterosaur(750, 140, 1.05, { ink: '#f2703f', tilt: 8 }),
    pterosaur(660, 236, 0.42, { ink: '#b565c9' }),
    pterosaur(340, 240, -0.32, { ink: '#f2703f' }),
    plateau(),
    wash(below('M0 860H900'), 860, 1200, '#8fecdf', '#27b3c0', '#157f9f'),
    cliffs(),
    spray(),
    treeHouse(),
    ropeBridge(),
    caveBank(),
    swing(),
    figure('parrot', 646, 420, 62),
    strew(16, [220, 920, 480, 260], (x, y) => ripple(x, y, '#b8f6f0a0')),
    grazingBank(),
    raft(),
    oval(470, 1172, 52, 11, '#b8f6f060'),
    figure('turtle', 470, 1146, 78),
    nearShore(),
  );
}
