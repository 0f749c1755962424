import { checksum } from '../../../platform/backup/pieces.ts';
import { pruneSaves } from '../../../platform/storage/prune.ts';
import { NO_HELP } from '../../../play/help.ts';
import type { Filing } from '../../../play/run.ts';
import type { Puzzle } from '../puzzle.ts';

/** A puzzle as it has been opened for play. */
export interface Opened {
  /** The work's, or the gift's. */
  id: string;
  route: string;
  puzzle: Puzzle;
  /** `link` for a gift that is not in the Workshop, and `kept` for one that is. */
  gift?: 'link' | 'kept';
}

export function slotOf(game: Puzzle['play']['game'], id: string): string {
  return `workshop-${game}-${id}`;
}

/** Each puzzle has a slot of its own, so that opening one never ends another. */
export function filingOf({
  id,
  route,
  puzzle: { play, message },
  gift,
}: Opened): Filing & { prune(): Promise<unknown> } {
  const slot = slotOf(play.game, id);
  const prune = (): Promise<unknown> => pruneSaves(slotOf(play.game, ''), slot);
  // A gift that has been won opens at its message, but words are kept to be played again.
  const studied = gift === 'kept' && play.game === 'link' && play.deck.kind !== 'photos' && !play.shape;
  const fixed = gift && message && !studied ? { prune, helpSoFar: async () => NO_HELP } : undefined;
  return { id: 'workshop', slot, route, prune, fixed };
}

/** Changes with any edit that a game in play could not follow. */
export function fingerprintOf({ play }: Puzzle): string {
  const json = JSON.stringify(play, (key, value: unknown) => (key === 'voices' ? undefined : value));
  return checksum(new TextEncoder().encode(json)).toString(36);
}
