import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import type { Media } from '../../platform/pictures/library.ts';

const BIN = 'M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 11v5M14 11v5';

export function Preview({ media, alt = '' }: { media: Media; alt?: string }): JSX.Element {
  const { type, thumbnail } = media;
  const url = useMemo(
    () => URL.createObjectURL(new Blob(thumbnail ? [thumbnail] : [], { type })),
    [media.id],
  );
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
      {deleted ? (
        text.restore
      ) : (
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
          <path d={BIN} />
        </svg>
      )}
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
