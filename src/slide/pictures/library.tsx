import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { listMedia, type Media, removeMedia } from '../../platform/storage/media.ts';
import { Glyph } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';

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
  const pictures = useLoaded(() => listMedia('picture'));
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
      const undo = await removeMedia(id);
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

export function Preview({ media, alt = '' }: { media: Media; alt?: string }): JSX.Element {
  const { type, thumbnail } = media;
  const url = useMemo(() => URL.createObjectURL(new Blob(thumbnail ? [thumbnail] : [], { type })), [media]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={alt} loading="lazy" draggable={false} />;
}

interface DeleteProps {
  name: string;
  deleted: boolean;
  onToggle: () => void;
}

/** One button both deletes and puts back, so that the keyboard's focus stays on it. */
export function DeleteButton({ name, deleted, onToggle }: DeleteProps): JSX.Element {
  const text = restText().pictures.library;
  return (
    <button
      type="button"
      class={deleted ? 'button restore' : 'delete'}
      aria-label={deleted ? `${text.restore}: ${name}` : text.delete(name)}
      onClick={onToggle}
    >
      {deleted ? text.restore : <Glyph name="close" />}
    </button>
  );
}

interface ThumbnailProps {
  label: string;
  chosen: boolean;
  disabled?: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

export function Thumbnail({ label, chosen, disabled, onChoose, children }: ThumbnailProps): JSX.Element {
  return (
    <button
      type="button"
      class="thumbnail"
      aria-label={label}
      title={label}
      aria-pressed={chosen}
      disabled={disabled}
      onClick={onChoose}
    >
      {children}
    </button>
  );
}
