import { cloud } from '../../scenes/props.ts';
import { at, below, sky, strew, wash } from '../../scenes/stage.ts';
import { shape } from '../../svg.ts';
import { dashes, specks } from '../kit/brushes.ts';
import { placeBackdrop } from '../kit/canvas.ts';
import { spots } from '../kit/layout.ts';
import { motif } from '../kit/motif.ts';
import { thicket } from '../kit/plants.ts';
import { clockTower, cottage, cypress, firefly, gabled, moon, streetLamp } from './parts.ts';

const hamlet = motif(
  gabled(-96, 6),
  gabled(96, 10, 0.9),
  cottage(0, 16),
  thicket(-80, 52, 0.8, { ink: '#1a4a60' }),
  thicket(70, 54, 0.9, { ink: '#1a4a60' }),
);

export function hillBackdrop(): string {
  const dusk = { ink: '#4f5c9e' };
  const row = (plots: string): string => spots(plots, (x, y, scale) => hamlet(x, y, scale, dusk));
  return placeBackdrop(
    sky(300, '#0c1238', '#183672', '#2a6f9a'),
    specks(40, [0, 0, 1600, 220], '#cfe0ff', 3),
    at(890, 128, 0.56, moon()),
    cloud(1180, 120, 0.8, '#3d64a380'),
    cloud(400, 100, 0.9, '#3d64a380'),
    shape(below('M0 230q200-90 420 0t700 0t480-20'), '#1f5580'),
    at(770, 240, 0.34, clockTower()),
    wash(below('M0 380q300-20 500-106q280-80 560 6q240 0 540 70'), 230, 620, '#235f74', '#122c4c'),
    row('660 232 0.5, 884 236 0.5, 520 270 0.5, 1030 262 0.5, 230 210 0.45, 1330 262 0.45'),
    wash(below('M0 430q300-70 700 40t900-60'), 400, 760, '#33808c', '#102848'),
    wash(below('M0 680q400-120 800-40t800-50'), 590, 900, '#2f7488', '#0a1838'),
    shape(
      'M770 238q-60 60 30 110t-20 130q-110 70 10 160q90 90-120 362h260q130-270-60-374q-110-80-44-140q110-90-10-146q-76-44-34-102z',
      '#b8c0f070',
    ),
    spots('930 440 0.7, 300 420 0.9, 620 680 1, 1160 690 1.1', (x, y, size) =>
      cypress(x, y, size, { ink: '#061c30' }),
    ),
    row('640 450 0.65, 1010 620 0.8, 330 600 0.8, 1230 450 0.65'),
    wash(below('M0 270H1600'), 270, 370, '#1b466600', '#1b4666b0'),
    dashes('M0 890q300-50 660 10M960 900q300-60 640-10', '#35477f', 50, 12, 14),
    spots('80 2, 330 1.5, 580 1.2, 1040 1.3, 1280 1.6, 1530 2', (x, size) =>
      thicket(x, 970, size, { ink: '#0f3a44' }),
    ),
    streetLamp(640, 950, 0.7),
    streetLamp(980, 950, 0.7),
    strew(11, [100, 800, 1400, 150], (x, y) => firefly(x, y, 0.8)),
  );
}
