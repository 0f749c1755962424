import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { listPictures, type Media, removePicture } from '../../platform/pictures/library.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { DeleteButton, Preview, Thumbnail } from '../../ui/pictures/thumbnail.tsx';

interface Props {
  current: string;
  onChoose: (id: string) => void;
  onDeleted: (id: string) => void;
  onRestored: (id: string) => void;
  onError: (error: unknown) => void;
}

/** The player's own pictures. A deleted one leaves its place, with a button that puts it back. */
export function Library(props: Props): JSX.Element | null {
  const text = restText().pictures.library;
  const pictures = useLoaded(listPictures);
  if (!pictures?.length) return null;
  return (
    <>
      <h3>{text.title}</h3>
      <ul class="thumbnails">
        {pictures.map((media) => (
          <Kept key={media.id} media={media} {...props} />
        ))}
      </ul>
    </>
  );
}

function Kept({
  media,
  current,
  onChoose,
  onDeleted,
  onRestored,
  onError,
}: Props & { media: Media }): JSX.Element {
  const text = restText().pictures.library;
  const { id, name } = media;
  const [restore, setRestore] = useState<() => Promise<void>>();

  const toggle = async (): Promise<void> => {
    if (restore) {
      await restore();
      setRestore(undefined);
      onRestored(id);
    } else {
      const undo = await removePicture(id);
      // A second tap finds nothing to delete, and must not replace the way back.
      setRestore((first?: () => Promise<void>) => first ?? undo);
      onDeleted(id);
    }
  };

  return (
    <li>
      <Thumbnail
        label={text.item(name)}
        chosen={id === current}
        disabled={!!restore}
        onChoose={() => onChoose(id)}
      >
        <Preview media={media} />
      </Thumbnail>
      <DeleteButton name={name} deleted={!!restore} onToggle={() => toggle().catch(onError)} />
    </li>
  );
}
