import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { type Listed, listPictures, togglePicture } from '../../platform/pictures/library.ts';
import { useGate } from '../../ui/gate.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { DeleteButton, Preview, Thumbnail } from '../../ui/pictures/thumbnail.tsx';
import { FIRST_PICTURE } from './ids.ts';

interface Props {
  current: string;
  onChoose: (id: string) => void;
  onReplace: (id: string) => void;
  onError: (error: unknown) => void;
}

/** The picture that was deleted off the board, and returns to it if the stand-in is still there. */
let displaced: string | undefined;

/** The player's own pictures. A deleted one keeps its place, with a button that puts it back. */
export function Library({ current, onChoose, onReplace, onError }: Props): JSX.Element | null {
  const text = restText().pictures.library;
  const [changes, setChanges] = useState(0);
  const pictures = useLoaded(listPictures, [changes]);
  const [guard, gate] = useGate();
  if (!pictures?.length) return null;

  const toggle = async (picture: Listed): Promise<void> => {
    const { id } = picture.media;
    await togglePicture(picture);
    setChanges((count) => count + 1);
    if (!picture.removed && id === current) {
      displaced = id;
      onReplace(FIRST_PICTURE);
    } else if (picture.removed && id === displaced) {
      displaced = undefined;
      if (current === FIRST_PICTURE) onReplace(id);
    }
  };

  return (
    <>
      <h3>{text.title}</h3>
      <ul class="thumbnails deletable">
        {pictures.map((picture) => {
          const { media, removed } = picture;
          return (
            <li key={media.id}>
              <Thumbnail
                label={text.item(media.name)}
                chosen={media.id === current}
                disabled={removed}
                onChoose={() => onChoose(media.id)}
              >
                <Preview media={media} />
              </Thumbnail>
              <DeleteButton
                name={media.name}
                deleted={removed}
                onToggle={() => guard(() => toggle(picture).catch(onError))}
              />
            </li>
          );
        })}
      </ul>
      {gate}
    </>
  );
}
