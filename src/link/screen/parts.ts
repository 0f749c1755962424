import type { Move } from '../../engine/link/rules.ts';
import type { MenuProps, ModeParts } from '../../play/screen/parts.ts';
import type { LinkGame } from '../game.ts';
import type { LinkRun } from '../run.ts';
import type { TileSetId } from '../tile-sets.ts';

export type LinkMenuProps = MenuProps<LinkRun, LinkGame>;

/** How a mode appears on the one Link screen. */
export interface LinkParts extends ModeParts<LinkRun, LinkGame> {
  tileSet: TileSetId;
  /** A line about this board, shown beside it. */
  intro?(game: LinkGame): string | undefined;
  /** The pair to lead the player through, where the mode does its own teaching. */
  teach?(game: LinkGame): Move | undefined;
  /** The name of the mode's page in Scores, which the end of a run links to. */
  records?(): string;
  /** Offers Redo, and the same deal again. */
  practice?: boolean;
}
