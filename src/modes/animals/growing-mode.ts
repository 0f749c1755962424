import { formatBoard, parseBoard } from '../../engine/link/rules.ts';
import { newSeed } from '../../lib/random.ts';
import { facesOf } from '../../link/board/faces.ts';
import { LinkGame } from '../../link/game.ts';
import { dealRectangle, type LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import type { TileSetId } from '../../link/tile-sets.ts';
import { nextSize } from '../../play/growth.ts';

export const GROWING = 'growing';

/** Columns by rows. None has tiles under 56 px on a phone. */
const SIZES = ['2x2', '3x2', '4x2', '4x3', '4x4', '5x4', '6x4', '6x5', '6x6'];
const MOST_FACES = 9;
/** Each deal takes its faces from somewhere among so many of the set's. */
const FACES_IN_TURN = 22;

/** Each set of pictures keeps its own board, and all of them grow together. */
export function growingMode(tileSet: TileSetId): LinkMode {
  return {
    id: GROWING,
    slot: `growing-${tileSet}`,
    route: `/animals/${tileSet}/growing`,
    gameOf: (save) => new LinkGame(save, { neverLost: true }),
    async deal(): Promise<Stage> {
      const variant = await nextSize(GROWING, SIZES);
      const [columns, rows] = variant.split('x').map(Number);
      const faces = Math.min((columns * rows) / 2, MOST_FACES);
      const dealt = await dealRectangle(columns, rows, faces);
      const chosen = pickFaces(tileSet, variant === SIZES[0] ? 0 : newSeed());
      const board = parseBoard(dealt.board);
      const notation = formatBoard({ ...board, cells: board.cells.map((face) => chosen[face]) });
      return makeStage({ ...dealt, board: notation, variant, undo: false });
    },
  };
}

/** Some of a set's faces, starting anywhere, with those first whose grounds all differ. */
function pickFaces(tileSet: TileSetId, start: number): number[] {
  const faces = facesOf(tileSet);
  const inTurn = Array.from({ length: FACES_IN_TURN }, (_, place) => (start + place) % FACES_IN_TURN);
  const grounds = inTurn.map((face) => faces[face].ground());
  return [...new Set([...inTurn.filter((_, place) => grounds.indexOf(grounds[place]) === place), ...inTurn])];
}
