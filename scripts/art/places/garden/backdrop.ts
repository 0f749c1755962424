import { below, sky, wash } from '../../scenes/stage.ts';
import { box, disc, faint, group, line, repeat, shape } from '../../svg.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { spots } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';
import { glints } from '../kit/nature.ts';
import { leaf, leaves } from '../kit/plants.ts';
import { GOLD, JADE, lilyPad, PALE, PEACH, peachTree, peak } from './parts.ts';

const willowStrand = motif(
  line('M0 0q16 90 6 200', '#7cb44e', 2),
  repeat(9, (index) => leaf(5 + Math.min(index, 4), 14 + index * 22, 0.27, { tilt: index % 2 ? 152 : 205 })),
);

const storey = motif(
  box(-17, -22, 34, 24, '#d2524a'),
  shape('M-40-28q10 12 24 10h32q14 2 24-10Q16-26 8-40H-8Q-16-26-40-28', '#256c74'),
);

const pads = motif(lilyPad(0, 0), lilyPad(84, 26, -0.7), lilyPad(-50, 40, 0.55));

const waterLily = motif(leaves(0, 0, 0.5, { base: '#ef86ae', ink: '#ffbcd2' }));

const spray = motif(willowStrand(0, 0), willowStrand(36, -50), willowStrand(-34, -24));

const range = motif(
  spots('160 0 .9, 450 0 .8, 660 0 .7, 990 0 .85, 1300 0 1', (x, y, scale) => peak(x, y, scale)),
);

const carp = motif(shape('M-50 0q10-22 50-14q30 6 44 18l26-10l-8 18l2 18L42 12Q-40 26-50 0', INK));

export function gardenBackdrop(): string {
  const arch = 'M690 268Q778 196 866 268h-22q-12-24-26 0h-14q-26-50-52 0h-14q-14-24-26 0z';
  return placeBackdrop(
    sky(260, '#86c8e2', '#f6d9e2', '#ffe8d6'),
    disc(800, 146, 42, '#fff8e2'),
    range(0, 260, 1, { ink: '#a0bfd2' }),
    spots('310 270 -.6, 560 270 -.5, 1130 270 .6', (x, y, scale) => peak(x, y, scale, { ink: '#75abb4' })),
    wash(below('M0 250H1600'), 250, 1000, '#74c2bc', '#2c8d96', '#1c6c80', '#144f66'),
    faint(0.08, group('translate(0 270) scale(1 -1.1)', range(0, 0, 1, { ink: '#043848' }))),
    shape('M0 236Q400 222 720 254v16Q300 300 0 280M1600 236Q1100 216 836 254v16q400 30 764 10', '#57a47c'),
    shape(arch, '#fffaf2'),
    line('M694 256Q778 188 862 256M736 234v9m28-20v9m28-9v9m28 2v9', '#d2524a', 4),
    storey(920, 254, 1),
    storey(920, 218, 0.85),
    storey(920, 188, 0.7),
    line('M920 160v-16', GOLD, 4),
    spots('250 266 .7, 630 266 .62, 1010 268 .52, 1350 270 .7', (x, y, scale) =>
      peachTree(x, y, scale, PEACH),
    ),
    spots('490 266 .5, 1150 268 -.6', (x, y, scale) => peachTree(x, y, scale, PALE)),
    faint(0.13, glints(26, [100, 310, 1400, 540], '#fff', 90, 4)),
    faint(
      0.2,
      spots('720 560 20, 880 760 170, 1220 520 -20, 400 740 190', (x, y, tilt) =>
        carp(x, y, 0.9, { ink: '#ffc9a0', tilt }),
      ),
    ),
    faint(
      0.4,
      spots('330 560 1, 940 470 .7, 630 700 .9, 1160 660 1.1', (x, y, scale) =>
        pads(x, y, scale, { base: '#3fa878', ink: '#2c8d76' }),
      ),
    ),
    spots('180 890 1.6, 400 910 -1, 610 884 1.2, 960 880 -1.2, 1300 880 1.6', (x, y, scale) =>
      pads(x, y, scale, { base: '#27805f', ink: '#3c9a70' }),
    ),
    spots('200 892 1.3, 630 886 .9, 970 882 1, 1300 884 1.3', (x, y, scale) => waterLily(x, y, scale)),
    spray(170, 0, 1.1, JADE),
    spray(1450, 0, -1.1, JADE),
    spray(560, -30, 0.85, JADE),
  );
}
