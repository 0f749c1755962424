// Each Journey chapter has a picture, and each of its levels uncovers a piece.
import { listBests } from '../platform/storage/results.ts';
import { PLACES, type Place } from '../ui/art-names.ts';

/** How a chapter's picture is cut, into square pieces. */
export const PICTURE_GRID = { rows: 4, columns: 3 } as const;
export const PIECES_PER_PICTURE = PICTURE_GRID.rows * PICTURE_GRID.columns;

export function isPlace(name: string): name is Place {
  return (PLACES as readonly string[]).includes(name);
}

/** The level that finishes a place's picture. */
export function lastLevelOf(place: Place): number {
  return (PLACES.indexOf(place) + 1) * PIECES_PER_PICTURE;
}

/** The furthest win counts for every level before it, so that one lost record cannot leave a hole in a picture. */
export function piecesOf(place: Place, furthestLevelWon: number): number {
  const missing = Math.max(lastLevelOf(place) - furthestLevelWon, 0);
  return Math.max(PIECES_PER_PICTURE - missing, 0);
}

/** 0 before the first win. */
export async function readFurthestLevelWon(): Promise<number> {
  const won = (await listBests('journey')).filter(
    ({ variant, wins }) => wins > 0 && /^[1-9]\d*$/.test(variant),
  );
  const levels = won.map(({ variant }) => Number(variant));
  return Math.max(0, ...levels.filter((level) => level <= PLACES.length * PIECES_PER_PICTURE));
}

/** The places whose pictures are finished, in the Journey's order. */
export async function readAlbum(): Promise<Place[]> {
  const furthest = await readFurthestLevelWon();
  return PLACES.filter((place) => piecesOf(place, furthest) === PIECES_PER_PICTURE);
}
