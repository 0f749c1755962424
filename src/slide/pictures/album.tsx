import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { readAlbum } from '../../play/album.ts';
import { PLACES } from '../../ui/art-names.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { paintingUrl } from '../../ui/paintings.ts';
import { Thumbnail } from '../../ui/pictures/thumbnail.tsx';
import './album.css';
import { albumPicture } from './ids.ts';

interface Props {
  current: string;
  onChoose: (id: string) => void;
}

/** The pictures finished in the Journey, and where the others are to be had. */
export function Album({ current, onChoose }: Props): JSX.Element | null {
  const { slide, journey } = restText();
  const places = useLoaded(readAlbum);
  if (!places) return null;
  return (
    <>
      {places.length > 0 && (
        <>
          <h3>{slide.album.title}</h3>
          <ul class="thumbnails chapter-pictures">
            {places.map((place) => {
              const id = albumPicture(place);
              const { name } = journey.chapters[place];
              return (
                <li key={id}>
                  <Thumbnail label={name} chosen={id === current} onChoose={() => onChoose(id)}>
                    <img src={paintingUrl(place)} alt="" draggable={false} />
                  </Thumbnail>
                  <span aria-hidden="true">{name}</span>
                </li>
              );
            })}
          </ul>
        </>
      )}
      {places.length < PLACES.length && (
        <p class="more-pictures">
          <Icon name="world-map" />
          {slide.album.more(PLACES.length - places.length)}
        </p>
      )}
    </>
  );
}
