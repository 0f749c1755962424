import {
  BoardError,
  type BoardProblem,
  countTiles,
  DRIFTS,
  type Drift,
  formatBoard,
  oddFace,
  parseBoard,
} from '../../engine/link/rules.ts';
import type { LinkMode } from '../../link/mode.ts';
import { makeStage } from '../../link/stage.ts';

export type LinkedProblem =
  BoardProblem | { kind: 'odd'; face: string } | { kind: 'no-tiles' } | { kind: 'drift' };

export type Linked = { board: string; drift: Drift } | { problem: LinkedProblem };

/** Checks the parts of a link to a board. */
export function readLinked(text: string, driftName: string | null): Linked {
  try {
    const board = parseBoard(text);
    const face = oddFace(board);
    const drift = DRIFTS.find((known) => known === (driftName?.toLowerCase() || 'none'));
    if (face) return { problem: { kind: 'odd', face } };
    if (countTiles(board) === 0) return { problem: { kind: 'no-tiles' } };
    return drift ? { board: formatBoard(board), drift } : { problem: { kind: 'drift' } };
  } catch (error) {
    if (error instanceof BoardError) return { problem: error.problem };
    throw error;
  }
}

/** Any position, opened from a link. */
export function linkedBoard(board: string, drift: Drift): LinkMode {
  const variant = `${board}&drift=${drift}`;
  return {
    id: 'linked',
    route: `/free?board=${variant}`,
    repeats: true,
    deal: async () => makeStage({ variant, board, drift }),
    resumes: (stage) => stage.variant === variant,
  };
}
