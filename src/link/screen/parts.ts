import type { Move } from '../../engine/link/rules.ts';
import type { MenuProps, ModeParts } from '../../play/screen/parts.ts';
import type { UPRIGHT_FROM } from '../board/layout.ts';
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
  /** How far the board resists being transposed to fit, where not as usual. */
  upright?(game: LinkGame): keyof typeof UPRIGHT_FROM;
  /** The name of the mode's page in Scores, which the end of a run links to. */
  records?(): string;
  /** Offers Redo, and the same deal again. */
  practice?: boolean;
}
