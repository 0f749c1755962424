import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Photo, photos, TwinError, togglePhoto } from '../../link/photos.ts';
import { restText } from '../../locales/text.ts';
import { FileInput } from '../../ui/file-input.tsx';
import { Icon } from '../../ui/icon.tsx';
import { explain } from '../../ui/pictures/explain.ts';
import { DeleteButton, Preview } from '../../ui/pictures/thumbnail.tsx';
import { AddPhotos } from './add-photos.tsx';
import './album.css';

interface Refusal {
  file: string;
  error: unknown;
}

/** The photos on the player's tiles, and the way to add and delete them. */
export function Album(): JSX.Element {
  const { album: text } = restText().photos;
  const input = useRef<HTMLInputElement>(null);
  const alert = useRef<HTMLDivElement>(null);
  const [files, setFiles] = useState<readonly File[]>([]);
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const kept = photos.value.filter(({ removed }) => !removed);
  // Nothing under a dialog is read out, so the bad news waits for the last photo.
  const reporting = refusals.length > 0 && files.length === 0;
  useEffect(() => alert.current?.scrollIntoView({ block: 'nearest' }), [reporting]);

  const toggle = (photo: Photo): void => {
    setRefusals([]);
    togglePhoto(photo).catch((error: unknown) => setRefusals([{ file: photo.media.name, error }]));
  };

  return (
    <div class="album">
      <p class="soft" role="status">
        {kept.length > 0 ? text.count(kept.length) : text.invitation}
      </p>
      <button
        type="button"
        class={kept.length > 0 ? 'button' : 'button main'}
        onClick={() => input.current?.click()}
      >
        <Icon name="camera" />
        {text.add}
      </button>
      <FileInput
        input={input}
        accept="image/*"
        multiple
        onFiles={(chosen) => {
          setRefusals([]);
          setFiles(chosen);
        }}
      />
      {reporting && (
        <div ref={alert} class="error" role="alert">
          {refusals.map((refusal) => (
            <p key={refusal}>{text.refused(refusal.file, causeOf(refusal.error))}</p>
          ))}
        </div>
      )}
      {photos.value.length > 0 && (
        <ul class="thumbnails deletable">
          {photos.value.map((photo) => {
            const name = photo.removed ? text.deleted : text.photo(kept.indexOf(photo) + 1);
            return (
              <li key={photo.media.id}>
                <div class={photo.removed ? 'thumbnail deleted' : 'thumbnail'}>
                  <Preview media={photo.media} alt={name} />
                </div>
                <DeleteButton name={name} deleted={photo.removed} onToggle={() => toggle(photo)} />
              </li>
            );
          })}
        </ul>
      )}
      {files.length > 0 && (
        <AddPhotos
          files={files}
          onRefused={({ name }, error) => setRefusals((earlier) => [...earlier, { file: name, error }])}
          onDone={() => setFiles([])}
        />
      )}
    </div>
  );
}

function causeOf(error: unknown): string {
  return error instanceof TwinError ? restText().photos.album.twin(error.number) : explain(error);
}
