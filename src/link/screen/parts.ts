import type { ComponentType } from 'preact';
import type { Move } from '../../engine/link/rules.ts';
import type { LinkGame } from '../game.ts';
import type { LinkRun } from '../run.ts';
import type { Stage } from '../stage.ts';
import type { TileSetId } from '../tile-sets.ts';

export interface MenuProps {
  run: LinkRun;
  /** Starts a new run on a choice of the mode's, asking first where that would end a game in progress. */
  restart: (variant?: string) => void;
}

/** How a mode appears on the one Link screen. */
export interface LinkLook {
  tileSet: TileSetId;
  heading(stage: Stage): string;
  detail(stage: Stage, game: LinkGame): string;
  /** A line about this board, shown beside it. */
  intro?(stage: Stage, game: LinkGame): string | undefined;
  /** The pair to lead the player through, where the mode does its own teaching. */
  teach?(game: LinkGame): Move | undefined;
  /** The name of the mode's page in Scores, which the end of a run links to. */
  records?(): string;
  /** Offers Redo, and the same deal again. */
  practice?: boolean;
  /** Shown under the status line. */
  Progress?: ComponentType<{ game: LinkGame }>;
  /** Where the board is a challenge: takes the place of the ending's figures, and of its offer of one. */
  Comparison?: ComponentType<{ game: LinkGame }>;
  /** The mode's own part of Pause. */
  Menu?: ComponentType<MenuProps>;
  /** The mode's own part of the dialog that ends a run. */
  Verdict?: ComponentType<{ run: LinkRun }>;
  /** The main button after a won run, where that is not another deal. */
  Onward?: ComponentType<{ run: LinkRun }>;
  /** More buttons for the ending, beside Exit. */
  Actions?: ComponentType<{ run: LinkRun }>;
}
