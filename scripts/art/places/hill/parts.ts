import { box, disc, faint, line, shape } from '../../svg.ts';
import { beads, dashes, halo } from '../kit/brushes.ts';
import { layers, mirrored } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';

export const LAMP = '#ffd66b';
export const SLATE = '#232a5c';

export const gabled = motif(
  box(18, -146, 14, 40, SLATE),
  shape('M-42 8V-92L0-140l42 48V8z', INK),
  shape('M26 8V-110l16 18V8z', '#14184033'),
  line('M-42-84h84M-42-42h84M-22-84L0-112l22 28', '#232a5c66', 3),
  line('M-48-88L0-142l48 54', SLATE, 11),
  shape('M-28-74h18v24h-18zM6-74h18v24H6zM6-32h18v20H6z', LAMP),
  shape('M-28 0v-24a9 9 0 0 1 18 0V0z', SLATE),
);

export const cottage = motif(
  box(-40, -120, 14, 30, SLATE),
  box(-58, -62, 116, 70, INK),
  shape('M-68-58l20-46h96l20 46z', '#7a3f62'),
  dashes('M-52-90h104M-58-74h118', '#9c587a', 4, 12, 5),
  shape('M-44-20v-18a9 9 0 0 1 18 0v18zM26-20v-18a9 9 0 0 1 18 0v18zM-8-66v-14L0-90l8 10v14z', LAMP),
  shape('M-10 0v-32a10 10 0 0 1 20 0V0z', SLATE),
);

export const cypress = motif(shape('M0-120C24-80 34-10 4-6V6h-8V-6C-34-10-24-80 0-120', INK));

export const firefly = motif(halo(0, 0, 18, '#e4ff7aaa'), disc(0, 0, 3.5, '#fbffc8'));

export const streetLamp = motif(
  halo(0, -112, 66, '#ffd66baa'),
  line('M0 0v-98M-8 0H8', '#141840', 6),
  shape('M-8-98l-5-26h26l-5 26z', '#fff2b8'),
  shape('M-18-123L0-140l18 17z', '#141840'),
);

export function moon(): string {
  return layers(
    halo(0, 0, 190, '#bfe6ffaa'),
    disc(0, 0, 100, '#fff5cf'),
    faint(
      0.5,
      disc(40, -36, 18, '#f0d99a'),
      disc(58, 24, 11, '#f0d99a'),
      disc(8, 52, 22, '#f0d99a'),
      disc(-34, -52, 10, '#f0d99a'),
      disc(-50, 14, 14, '#f0d99a'),
    ),
  );
}

/** Its hands stand a moment short of midnight. */
export function clockTower(): string {
  return layers(
    box(-52, -250, 104, 270, '#b9a6c9'),
    box(-64, -290, 128, 126, '#d2bfd6'),
    box(-44, -356, 88, 68, '#b9a6c9'),
    shape('M-52 20v-184h-12v-126h20v-66h16v66h-14v126h12V20z', '#14184030'),
    shape('M-22-296v-30a22 22 0 0 1 44 0v30z', SLATE),
    shape('M-16-304q6-6 6-20a10 10 0 0 1 20 0q0 14 6 20z', '#ffc21f'),
    shape('M-58-352Q-14-390 0-468Q14-390 58-352z', '#2f8f96'),
    mirrored(shape('M52-290l10-46l10 46z', '#2f8f96')),
    line('M-68-290H68M-68-164H68M-54-76H54', '#7a6aa3', 9),
    disc(0, -227, 54, '#7a6aa3'),
    disc(0, -227, 47, '#ffe9a0'),
    beads('M0-265a38 38 0 0 1 0 76a38 38 0 0 1 0-76', '#7a4a3a', 6, 19.9),
    line('M0-227v-24M0-227l-12-30', SLATE, 5),
    shape(
      'M-34-96v-34a8 8 0 0 1 16 0v34zM-8-96v-42a8 8 0 0 1 16 0v42zM18-96v-34a8 8 0 0 1 16 0v34zM-20 0v-36a20 20 0 0 1 40 0V0z',
      LAMP,
    ),
  );
}
