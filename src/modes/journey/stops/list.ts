// The map reads this, so it must not import the boards.
import { PLACES, type Place } from '../../../ui/art-names.ts';
import { LEVELS_PER_CHAPTER } from '../level.ts';

export type StopKind = 'rescue' | 'memory' | 'rush';

export interface Stop {
  /** Names its route, its save and its results, so it must never change. */
  id: string;
  kind: StopKind;
  place: Place;
  /** The level whose clearing opens it. */
  after: number;
}

const KINDS: Record<Place, readonly [StopKind, StopKind]> = {
  meadow: ['rescue', 'memory'],
  garden: ['rush', 'rescue'],
  desert: ['memory', 'rush'],
  wood: ['rescue', 'memory'],
  bay: ['rush', 'memory'],
  peaks: ['rescue', 'memory'],
  valley: ['rush', 'rescue'],
  hill: ['memory', 'rush'],
  fair: ['rescue', 'memory'],
  castle: ['rush', 'rescue'],
};

/** In the order of the road: after the 4th and the 8th of each chapter's 12 levels. */
export const STOPS: readonly Stop[] = PLACES.flatMap((place, chapter) =>
  KINDS[place].map((kind, order) => ({
    id: `${place}-${kind}`,
    kind,
    place,
    after: LEVELS_PER_CHAPTER * chapter + 4 * (order + 1),
  })),
);
