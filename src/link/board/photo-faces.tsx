import type { JSX } from 'preact';
import { faceOf, isTile } from '../../engine/link/rules.ts';
import { restText } from '../../locales/text.ts';
import { checksum } from '../../platform/backup/pieces.ts';
import { closeImage } from '../../platform/pictures/image.ts';
import { assignPhotos, listPhotos, openPhoto } from '../photos.ts';
import type { OwnFace, PictureProps } from './faces.ts';
import type { BoardView } from './view.ts';
import './photo-faces.css';

/** In hundredths of the tile's smaller side. */
const FRAME = 5;

/** Puts the player's photos on a board's tiles, ready to paint, until the returned function is called. */
export async function showPhotos(view: BoardView): Promise<() => void> {
  const { cells } = view.opening;
  const photos = await listPhotos();
  const assigned = assignPhotos(
    cells.filter(isTile).map(faceOf),
    photos.length,
    checksum(Uint8Array.from(cells)),
  );
  const images = await Promise.all(assigned.map(([, index]) => openPhoto(photos[index].id)));
  const faces: OwnFace[] = [];
  assigned.forEach(([face, index], place) => {
    const url = images[place]?.src;
    if (url) faces[face] = { url, name: () => restText().photos.album.photo(index + 1), Picture: Framed };
  });
  view.ownFaces.value = faces;
  return () => images.forEach(closeImage);
}

/** The frame covers the photo's corners, which rounds them without a clip for each tile. */
function Framed({ url, top }: PictureProps): JSX.Element {
  const inset = (by: number): object => ({
    x: top.x + by,
    y: top.y + by,
    width: top.width - 2 * by,
    height: top.height - 2 * by,
  });
  return (
    <>
      <image href={url} {...inset(FRAME - 0.5)} preserveAspectRatio="xMidYMid slice" />
      <rect class="tile-frame" {...inset(FRAME / 2)} rx={top.rx - FRAME / 2} />
    </>
  );
}
