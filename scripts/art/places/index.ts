import type { Place } from '../../../src/ui/art-names.ts';
import * as bay from './bay.ts';
import * as castle from './castle.ts';
import * as desert from './desert.ts';
import * as fair from './fair.ts';
import * as garden from './garden.ts';
import * as hill from './hill.ts';
import * as meadow from './meadow.ts';
import * as peaks from './peaks.ts';
import * as valley from './valley.ts';
import * as wood from './wood.ts';

export const PLACE_ART: Record<Place, Record<'picture' | 'backdrop', () => string>> = {
  meadow,
  garden,
  desert,
  wood,
  bay,
  peaks,
  valley,
  hill,
  fair,
  castle,
};
