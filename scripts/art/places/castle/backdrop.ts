import { at, below, sky, wash } from '../../scenes/stage.ts';
import { disc } from '../../svg.ts';
import { halo } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { ribbon, walk } from '../kit/curves.ts';
import { layers } from '../kit/layout.ts';
import { bank, dragonHead, GILDED, hall, island, JADE, pagoda, palace } from './parts.ts';

/** Small enough to need no scales. */
function distantDragon(): string {
  const steps = walk(
    [
      [20, 10],
      [130, 70],
      [240, 0],
      [350, 60],
      [460, 0],
      [560, 30],
    ],
    30,
  );
  return layers(
    ribbon(steps, (share) => 40 - 36 * share ** 2, '#ff7a3d', [-1, 0]),
    ribbon(steps, (share) => 28 - 26 * share ** 2, JADE),
    dragonHead(),
  );
}

export function castleBackdrop(): string {
  return placeBackdrop(
    sky(290, '#5f6ad0', '#d898d4', '#ffd0a0'),
    halo(800, 170, 260, '#fff2b8dd'),
    disc(800, 170, 84, '#fff3c4'),
    bank(0, 270, 1, { ink: '#d596c4' }),
    bank(-90, 320, 1.1, { ink: '#ac7cc0' }),
    island(800, 216, 1.05),
    palace(800, 212, 0.38, GILDED),
    island(612, 170, 0.3),
    pagoda(612, 168, 0.3, { ink: JADE }),
    at(936, 118, 0.28, distantDragon()),
    island(1000, 214, 0.26),
    hall(1000, 212, 0.28, { ink: '#e8508a' }),
    island(300, 200, 0.6),
    pagoda(300, 196, 0.55, GILDED),
    island(1230, 210, 0.5),
    pagoda(1230, 206, 0.45, { ink: JADE }),
    wash(below('M0 190H1600'), 190, 340, '#8068b800', '#8068b880'),
    bank(-120, 420, 1.2, { ink: '#8666b8' }),
    bank(-40, 560, 1.5, { ink: '#6f5aae' }),
    bank(-260, 740, 1.8, { ink: '#574c9e' }),
    bank(-60, 920, 1.4, { ink: '#9a7fd0' }),
    bank(-200, 985, 1.6, { ink: '#c9a4e0' }),
  );
}
