import { cloud } from '../../scenes/props.ts';
import { below, sky, wash } from '../../scenes/stage.ts';
import { line, shape } from '../../svg.ts';
import { beads, dashes, halo } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { each } from '../kit/layout.ts';
import { INK, motif } from '../kit/motif.ts';
import { thicket } from '../kit/plants.ts';
import { frond, monstera, palm, pterosaur, volcano } from './parts.ts';

const crag = motif(
  shape('M-260 0H56l12 80l-24 60l20 90l-26 60l44 110H-260z', INK),
  shape('M10 0h46l12 80l-24 60l20 90l-26 60l44 110H10l-24-120l24-60l-16-90l22-50z', '#ffd9901c'),
  line('M-70 90v70m-60-20v110m70-30v80M-200 80v90', '#0f303420', 10),
  beads('M-30 20q-10 50 2 100M-110 20q8 30 0 60', '#2f8a5c', 12, 15),
  each([-230, -120, -10], (x) => thicket(x, 6, 0.8, { ink: '#27785a' })),
);

export function valleyBackdrop(): string {
  const canopy = (y: number, scale: number, ink: string, places: number[]): string =>
    each(places, (x, index) => thicket(x, y + (index % 2) * 16, scale, { ink }));
  return placeBackdrop(
    sky(260, '#3fb0dc', '#a6e6d8', '#ffe2a0'),
    cloud(905, 62, 0.5, '#ffe3d6'),
    cloud(1200, 100, 0.8, '#ffffffb0'),
    cloud(400, 80, 0.7, '#ffffffb0'),
    shape(below('M0 200q130-110 260-30t300 10t400 20t320-40t320 0'), '#78bdb0'),
    volcano(870, 102, 0.55),
    pterosaur(690, 125, 0.36, { ink: '#f2703f' }),
    pterosaur(1090, 110, 0.28, { ink: '#b565c9' }),
    canopy(236, 1.2, '#479c80', [480, 610, 730, 880, 1010, 1130]),
    wash(below('M0 240H1600'), 240, 760, '#479c80', '#27716e', '#1f6068'),
    wash(
      'M772 246q28-12 56 0q20 240 34 500H738q14-260 34-500',
      240,
      740,
      '#8fdcdc90',
      '#56b4bc70',
      '#56b4bc60',
    ),
    dashes('M786 260l-16 460M814 290l16 440', '#bff4f426', 7, 110, 50),
    wash(below('M0 730H1600'), 730, 1000, '#2c8c94', '#145a70'),
    halo(800, 730, 190, '#9fe8e466', 0.35),
    crag(600, 330, 1.1, { ink: '#356f68' }),
    crag(1010, 330, -1.1, { ink: '#356f68' }),
    crag(330, 250, 1.5, { ink: '#2f665e' }),
    crag(1280, 250, -1.5, { ink: '#2f665e' }),
    crag(520, 600, 1.2, { ink: '#255852' }),
    crag(1100, 570, -1.2, { ink: '#255852' }),
    crag(130, 520, 1.4, { ink: '#21504a' }),
    crag(1490, 540, -1.4, { ink: '#21504a' }),
    dashes('M650 350q150 80 310 6', '#b08a5a90', 10, 11, 4),
    line('M650 350v-34q150 90 310 6v34', '#c9b07a70', 3),
    palm(220, 250, 0.9, { ink: '#1d7a4c' }),
    palm(600, 300, 0.85, { ink: '#1d7a4c' }),
    palm(1030, 310, -0.8, { ink: '#1d7a4c' }),
    palm(1380, 250, -1, { ink: '#1d7a4c' }),
    canopy(246, 1.5, '#2c8556', [60, 240, 410, 1220, 1390, 1560]),
    line('M690 800h90m40 36h110M720 872h70', '#9fe8e430', 6),
    wash(below('M0 240H1600'), 240, 340, '#27686000', '#27686044'),
    canopy(950, 2.1, '#175c44', [60, 280, 480, 1130, 1330, 1550]),
    monstera(600, 960, 0.85, { ink: '#2c9a52', tilt: 14 }),
    monstera(1000, 970, 0.9, { ink: '#2c9a52', tilt: -18 }),
    monstera(190, 990, 1.3, { ink: '#238a4e', tilt: 10 }),
    monstera(1420, 990, 1.3, { ink: '#238a4e', tilt: -10 }),
    frond(600, 980, 1.1, { ink: '#0f4a36', tilt: -14 }),
    frond(1010, 990, -1.1, { ink: '#0f4a36', tilt: 14 }),
    frond(250, 1010, 1.5, { ink: '#0f4a36', tilt: -20 }),
    frond(1360, 1010, -1.5, { ink: '#0f4a36', tilt: 20 }),
  );
}
