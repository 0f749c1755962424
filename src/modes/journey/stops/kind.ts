import type { ComponentType } from 'preact';
import type { LinkGame } from '../../../link/game.ts';
import type { LinkParts } from '../../../link/screen/parts.ts';
import type { Stop } from './list.ts';
import type { StopTerms } from './terms.ts';

/** How one kind of stop appears, beyond what all three have in common. */
export interface Kind {
  parts: Partial<LinkParts>;
  /** How the game stands, beside the heading. */
  standing(game: LinkGame, terms: StopTerms): string;
  /** What each of the three stars is for. */
  goals(terms: StopTerms, game: LinkGame): Record<'win' | 'unaided' | 'par', string>;
  /** The picture in a win's ending. */
  Emblem: ComponentType<{ game: LinkGame; stop: Stop }>;
}
