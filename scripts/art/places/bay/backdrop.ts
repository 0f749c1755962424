import { at, below, sky, strew, wash } from '../../scenes/stage.ts';
import { box, faint, line, shape } from '../../svg.ts';
import { veil } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { spots } from '../kit/layout.ts';
import { cumulus, glints, pebble } from '../kit/nature.ts';
import { leaves } from '../kit/plants.ts';
import { CLOUD, dinghy, gull, house, NAVY, RED, starfish } from './parts.ts';

export function bayBackdrop(): string {
  const swell = (y: number, shift: number, top: string, bottom: string): string =>
    wash(below(`M${shift} ${y}q110 44 220 0${'t220 0'.repeat(8)}`), y - 20, y + 220, top, bottom);
  return placeBackdrop(
    sky(240, '#2f8ade', '#86ccf4', '#e2f6f8'),
    spots('300 200 1.2, 820 190 .8, 1260 190 -1.3', (x, y, scale) => cumulus(x, y, scale, CLOUD)),
    spots('760 110 .45, 900 124 .32, 440 90 .5, 1140 90 .45', (x, y, scale) => gull(x, y, -scale)),
    wash(below('M0 230H1600'), 230, 420, '#48a8d8', '#2584c0'),
    shape('M380 262l30-10l16-24l276-8l12 20l18 6l14 18z', '#b49a90'),
    veil('M470 230l14 32h50l-8-32zM620 230l-10 32h44l16-32z', NAVY, 0.2),
    shape('M420 232q140-44 284-12q-10 20-50 12q-50 12-100 0q-70 14-134 0', '#62b264'),
    line('M370 264H756', '#d8f2fa', 5),
    at(
      650,
      222,
      1,
      shape('M-18 0l7-92h22L18 0z', '#fffaf0'),
      shape('M-17-12l2-20h30l2 20zM-14-52l2-20h24l2 20zM-14-108L0-124l14 16z', RED),
      box(-9, -108, 18, 16, '#ffe680'),
      line('M-15-92h30', NAVY, 5),
    ),
    house(600, 222, 0.3, { base: '#fffaf0', ink: RED }),
    shape('M1060 256q160-70 300-80t240-10v96z', '#56a66c'),
    line('M1066 259H1600', '#e8d8b0', 7),
    spots('1180 254 .4, 1270 256 .5', (x, y, scale) =>
      house(x, y, scale, { base: '#ffd25e', ink: '#c8503c' }),
    ),
    spots('1222 256 .46, 1400 250 .5', (x, y, scale) => house(x, y, scale, { base: '#ffb0a8', ink: NAVY })),
    dinghy(950, 256, 0.75, { ink: RED }),
    dinghy(840, 244, 0.4, { ink: '#ffd23f' }),
    dinghy(250, 256, 0.7, { ink: '#ff9a3c' }),
    swell(350, -60, '#3c9cd0', '#1c68aa'),
    swell(490, -210, '#2c84c0', '#175696'),
    swell(650, -20, '#2470b0', '#134682'),
    faint(
      0.16,
      glints(20, [100, 280, 1400, 520], '#fff', 70, 4),
      line(
        strew(12, [200, 400, 1200, 400], (x, y) => `M${x} ${y}q16 12 32 0q16 12 32 0`),
        '#fff',
        4,
      ),
    ),
    swell(820, -180, '#1c6c9c', '#25909c'),
    line('M0 880Q300 850 620 895T1100 890T1600 870', '#a8dcdc', 20),
    wash(below('M0 880Q300 850 620 895T1100 890T1600 870'), 860, 1000, '#cdb080', '#98784f'),
    spots('200 900 1.5, 290 906 .8, 1000 906 .7, 1380 900 1.5', (x, y, scale) =>
      pebble(x, y, scale, { base: '#44547a', ink: '#66789a' }),
    ),
    spots('350 920 .9, 590 920 .7, 1300 920 .9', (x, y, scale) =>
      leaves(x, y, scale, { base: '#2c6c5c', ink: '#48886a' }),
    ),
    starfish(680, 900, 0.8, { ink: '#e8705c', tilt: 14 }),
    starfish(1200, 910, 0.9, { ink: '#e8809c' }),
  );
}
