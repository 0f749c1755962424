import type { JSX } from 'preact';
import { faceOf, isTile } from '../../engine/link/rules.ts';
import { restText } from '../../locales/text.ts';
import { checksum } from '../../platform/backup/pieces.ts';
import { closeImage } from '../../platform/pictures/image.ts';
import { looksSame } from '../../platform/pictures/look.ts';
import { chosenDeck, listDecks, type PhotoDeck } from '../photo-decks.ts';
import { type OpenPhoto, openPhoto, photoOrder } from '../photos.ts';
import type { OwnFace, PictureProps } from './faces.ts';
import type { BoardView } from './view.ts';

/** In hundredths of the tile's smaller side. */
const FRAME = 5;
const CORNER = 9;

type Shown = OpenPhoto & { index: number };

/** Puts the player's photos on a board's tiles, ready to paint, until the returned function is called. */
export async function showPhotos(view: BoardView): Promise<() => void> {
  const { cells } = view.opening;
  const used = [...new Set(cells.filter(isTile).map(faceOf))].sort((a, b) => a - b);
  const photos = chosenDeck(await listDecks())?.photos ?? [];
  const shown = await openDistinct(photos, used.length, checksum(Uint8Array.from(cells)));
  const faces: OwnFace[] = [];
  shown.forEach(({ image, index }, place) => {
    const name = (): string => photos[index].label?.trim() || restText().photos.album.photo(index + 1);
    faces[used[place]] = { url: () => image.src, name, Picture: Framed };
  });
  view.ownFaces.value = faces;
  return () => {
    for (const { image } of shown) closeImage(image);
  };
}

/** Up to `wanted` photos, no two of which look the same: a restore or Put back can bring in a twin. */
async function openDistinct(photos: PhotoDeck['photos'], wanted: number, deal: number): Promise<Shown[]> {
  const waiting = photoOrder(wanted, photos.length, deal);
  const shown: Shown[] = [];
  while (shown.length < wanted && waiting.length > 0) {
    const batch = waiting.splice(0, wanted - shown.length);
    const opened = await Promise.all(batch.map((index) => openPhoto(photos[index].id)));
    for (const [place, photo] of opened.entries()) {
      if (!photo) continue;
      if (shown.some(({ look }) => looksSame(look, photo.look))) closeImage(photo.image);
      else shown.push({ ...photo, index: batch[place] });
    }
  }
  return shown;
}

/** The whole square on a mat of the ground's colour, whatever the tile's shape. The mat rounds its corners without a clip. */
export function Framed({ url, top }: PictureProps): JSX.Element {
  const side = Math.min(top.width, top.height) - 2 * FRAME;
  const square = {
    x: top.x + (top.width - side) / 2,
    y: top.y + (top.height - side) / 2,
    width: side,
    height: side,
  };
  return (
    <>
      <image href={url} {...square} />
      <path fill-rule="evenodd" d={outline(top) + outline({ ...square, rx: CORNER })} />
    </>
  );
}

function outline({ x, y, width, height, rx }: PictureProps['top']): string {
  const corner = (right: number, down: number): string => `a${rx} ${rx} 0 0 1 ${right * rx} ${down * rx}`;
  const [across, along] = [width - 2 * rx, height - 2 * rx];
  const upper = `M${x} ${y + rx}${corner(1, -1)}h${across}${corner(1, 1)}`;
  return `${upper}v${along}${corner(-1, 1)}h${-across}${corner(-1, -1)}z`;
}
