import { at, below, sky, wash } from '../../scenes/stage.ts';
import { faint, line, repeat, rosette, shape } from '../../svg.ts';
import { beads, halo, specks } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { each, spots } from '../kit/layout.ts';
import { motif } from '../kit/motif.ts';
import { thicket } from '../kit/plants.ts';
import { festoon, GOLD, gate, RED, shop } from './parts.ts';

const street = motif(
  spots('165 335 0.5, 205 430 0.7, 262 570 1, 600 420 1.1, 380 780 1.4, 700 760 1.8', (across, y, scale) =>
    shop(across, y, scale, { ink: '#5a3a52' }),
  ),
);

const overhead = motif(
  festoon(
    [
      [0, 20],
      [240, 86],
      [520, 80],
      [860, 20],
    ],
    5,
    0.8,
  ),
);

export function fairBackdrop(): string {
  const spokes = rosette(6, line('M-80 0H80', '#ffd98a', 2));
  return placeBackdrop(
    sky(270, '#8f1d3a', '#e0452f', '#ffb454'),
    at(
      440,
      170,
      0.9,
      spokes,
      beads('M80 0A80 80 0 0 1-80 0A80 80 0 0 1 80 0', '#ffe9a0', 12, 41.9),
      line('M80 0A80 80 0 0 1-80 0A80 80 0 0 1 80 0M-30 120L0 0l30 120', '#ffd98a', 3),
    ),
    shape(below('M0 230q200-80 400-10t400 10t400 0t400-20'), '#cf5a3a'),
    wash(below('M0 300H1600'), 300, 1000, '#e8824a', '#a8443a', '#5a1c28'),
    line(
      repeat(7, (index) => `M${710 + index * 30} 300L${index * 400 - 400} 1000`) +
        repeat(6, (row) => `M0 ${350 + row * row * 14 + row * 40}H1600`),
      '#40101830',
      4,
    ),
    shape('M770 300h60l190 700H580z', '#c9222a90'),
    street(800, 0),
    street(800, 0, -1),
    gate(800, 310, 0.58, { ink: '#17706b' }),
    festoon(
      [
        [590, 450],
        [720, 496],
        [880, 496],
        [1010, 450],
      ],
      3,
      0.7,
    ),
    wash(below('M0 150H1600'), 150, 310, '#701f3000', '#701f30d2'),
    halo(800, 480, 340, '#ff8a3d44'),
    faint(0.14, shape('M770 310h60l190 690H580z', RED), line('M770 310L580 1000M830 310l190 690', GOLD, 4)),
    overhead(800, 0),
    overhead(800, 0, -1),
    each([130, 500, 1100, 1470], (x, index) => thicket(x, index % 3 ? 960 : 930, 2.1, { ink: '#4a1428' })),
    shape(below('M0 970H1600'), '#4a1428'),
    specks(16, [0, 890, 640, 100], '#f58aa8', 11),
    specks(16, [960, 890, 640, 100], '#f58aa8', 11),
    festoon(
      [
        [540, 836],
        [700, 872],
        [900, 872],
        [1060, 836],
      ],
      4,
      0.55,
    ),
  );
}
