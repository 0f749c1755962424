import { below, sky, strew, wash } from '../../scenes/stage.ts';
import { faint, line, repeat, shape } from '../../svg.ts';
import { dashes, halo, specks } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { spots } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';
import { fir, LAMP, mountain } from './parts.ts';

const curtain = motif(line('M-40 150q200-90 380-20t300 20t300-20t300-10t400 0', INK, 44));

export function peaksBackdrop(): string {
  const shaded = { ink: '#6f93d6' };
  return placeBackdrop(
    sky(330, '#101a52', '#1c3a86', '#4a8cc0'),
    faint(
      0.95,
      repeat(12, (index) =>
        curtain(0, -index * index * 0.8, 1, { ink: index < 8 ? '#5dffc01c' : '#b07bff24' }),
      ),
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
