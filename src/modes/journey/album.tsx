import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { PIECES_PER_PICTURE, piecesOf } from '../../play/album.ts';
import { PLACES, type Place } from '../../ui/art-names.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import './album.css';
import { ChapterPicture } from './picture.tsx';
import type { Progress } from './progress.ts';

/** Every chapter's picture, as far as it has been uncovered. */
export function Album({ progress: { furthest } }: { progress: Progress }): JSX.Element {
  const { album, chapters } = restText().journey;
  const [viewed, setViewed] = useState<Place>();
  return (
    <Page title={album.title}>
      <p>{album.rule}</p>
      <ul class="journey-album">
        {PLACES.map((place) => {
          const pieces = piecesOf(place, furthest);
          const card = (
            <>
              <ChapterPicture place={place} pieces={pieces} />
              <b>{chapters[place].name}</b>{' '}
              {pieces === PIECES_PER_PICTURE ? album.whole : album.pieces(pieces, PIECES_PER_PICTURE)}
            </>
          );
          return (
            <li key={place}>
              {pieces === PIECES_PER_PICTURE ? (
                <button type="button" class="postcard" onClick={() => setViewed(place)}>
                  {card}
                </button>
              ) : (
                <div class="postcard">{card}</div>
              )}
            </li>
          );
        })}
      </ul>
      {viewed && <Viewer place={viewed} onClose={() => setViewed(undefined)} />}
    </Page>
  );
}

function Viewer({ place, onClose }: { place: Place; onClose: () => void }): JSX.Element {
  const { album, chapters } = restText().journey;
  return (
    <Dialog title={chapters[place].name} onClose={onClose} class="album-viewer">
      <ChapterPicture place={place} pieces={PIECES_PER_PICTURE} />
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {bootText().common.close}
        </button>
        <a class="button main" href={`#/slide/album/${place}`} autofocus>
          {album.play}
        </a>
      </div>
    </Dialog>
  );
}
