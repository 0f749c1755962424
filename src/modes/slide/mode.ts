import { type Board, formatBoard } from '../../engine/slide/rules.ts';
import { newSeed } from '../../lib/random.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { PICTURE_GRID, PIECES_PER_PICTURE, piecesOf, readFurthestLevelWon } from '../../play/album.ts';
import { placeOfPicture } from '../../slide/pictures/ids.ts';
import { SCRAMBLED_ROUTE, type SlideMode } from '../../slide/run.ts';
import type { Puzzle } from '../../slide/save.ts';
import { lastVariant, slideSettings } from '../../slide/settings.ts';
import { formatVariant, parseVariant, type Variant } from '../../slide/variant.ts';
import type { Place } from '../../ui/art-names.ts';
import { callWorker } from '../../worker/client.ts';

/** A new scramble each time, in the size last chosen. */
export const scrambled: SlideMode = {
  id: 'slide',
  route: SCRAMBLED_ROUTE,
  anySize: true,
  deal(chosen = ''): Promise<Puzzle> {
    const variant = parseVariant(chosen) ?? lastVariant();
    slideSettings.variant.choose(formatVariant(variant));
    return scramble(variant);
  },
};

/** A chapter's picture. Each has a save of its own, so that opening one never ends another game. */
export function albumMode(place: Place): SlideMode {
  return {
    id: scrambled.id,
    slot: `slide-album-${place}`,
    route: `/slide/album/${place}`,
    anySize: true,
    deal(chosen = ''): Promise<Puzzle> {
      return scramble(parseVariant(chosen) ?? { ...PICTURE_GRID, scramble: 'full' });
    },
  };
}

/** A chapter's picture is played in a game of its own, so that its size never becomes the usual one. */
export function routeOfPicture(picture: string): string {
  const place = placeOfPicture(picture);
  return place ? albumMode(place).route : SCRAMBLED_ROUTE;
}

/** None where a game of the picture is saved: Home offers to continue it, whatever became of the Journey's results. */
export async function readPiecesMissing(place: Place): Promise<number> {
  const missing = PIECES_PER_PICTURE - piecesOf(place, await readFurthestLevelWon());
  return missing > 0 && (await listSaves()).some(({ slot }) => slot === albumMode(place).slot) ? 0 : missing;
}

/** A board from a link. It may be one move from solved, so it sets no record. */
export function given(opening: Board): SlideMode {
  const board = formatBoard(opening);
  const variant = formatVariant({ ...opening, scramble: 'given' });
  return {
    id: scrambled.id,
    slot: 'slide-given',
    route: `/slide?board=${board}`,
    repeats: true,
    deal: async () => ({ board, variant, ranked: false }),
    resumes: (puzzle) => puzzle.board === board,
  };
}

async function scramble(variant: Variant): Promise<Puzzle> {
  const { rows, columns } = variant;
  const board = await callWorker('scramble', [rows, columns, variant.scramble === 'gentle', newSeed()]);
  return { board: formatBoard(board), variant: formatVariant(variant), ranked: true };
}
