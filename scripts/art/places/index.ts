import type { Place } from '../../../src/ui/art-names.ts';
import { bayBackdrop } from './bay/backdrop.ts';
import { bayPicture } from './bay/picture.ts';
import { castleBackdrop } from './castle/backdrop.ts';
import { castlePicture } from './castle/picture.ts';
import { desertBackdrop } from './desert/backdrop.ts';
import { desertPicture } from './desert/picture.ts';
import { fairBackdrop } from './fair/backdrop.ts';
import { fairPicture } from './fair/picture.ts';
import { gardenBackdrop } from './garden/backdrop.ts';
import { gardenPicture } from './garden/picture.ts';
import { hillBackdrop } from './hill/backdrop.ts';
import { hillPicture } from './hill/picture.ts';
import { meadowBackdrop } from './meadow/backdrop.ts';
import { meadowPicture } from './meadow/picture.ts';
import { peaksBackdrop } from './peaks/backdrop.ts';
import { peaksPicture } from './peaks/picture.ts';
import { valleyBackdrop } from './valley/backdrop.ts';
import { valleyPicture } from './valley/picture.ts';
import { woodBackdrop } from './wood/backdrop.ts';
import { woodPicture } from './wood/picture.ts';

export const PLACE_ART: Record<Place, Record<'picture' | 'backdrop', () => string>> = {
  meadow: { picture: meadowPicture, backdrop: meadowBackdrop },
  garden: { picture: gardenPicture, backdrop: gardenBackdrop },
  desert: { picture: desertPicture, backdrop: desertBackdrop },
  wood: { picture: woodPicture, backdrop: woodBackdrop },
  bay: { picture: bayPicture, backdrop: bayBackdrop },
  peaks: { picture: peaksPicture, backdrop: peaksBackdrop },
  valley: { picture: valleyPicture, backdrop: valleyBackdrop },
  hill: { picture: hillPicture, backdrop: hillBackdrop },
  fair: { picture: fairPicture, backdrop: fairBackdrop },
  castle: { picture: castlePicture, backdrop: castleBackdrop },
};
