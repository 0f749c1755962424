import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { FileInput } from '../../ui/file-input.tsx';
import { Icon } from '../../ui/icon.tsx';
import { explain } from '../../ui/pictures/explain.ts';
import { DeleteButton, Preview } from '../../ui/pictures/thumbnail.tsx';
import {
  labelPhoto,
  loadPhotos,
  MAX_LABEL_LENGTH,
  type Photo,
  photosIn,
  TwinError,
  togglePhoto,
} from '../photos.ts';
import { AddPhotos } from './add-photos.tsx';
import './album.css';

interface Refusal {
  file: string;
  error: unknown;
}

interface Props {
  deck: string;
  /** Whether each photo has a field for its name. */
  named?: boolean;
}

/** The photos of a deck, and the way to add and delete them. */
export function Album({ deck, named }: Props): JSX.Element {
  const { album: text } = restText().photos;
  const input = useRef<HTMLInputElement>(null);
  const alert = useRef<HTMLDivElement>(null);
  const [files, setFiles] = useState<readonly File[]>([]);
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const photos = photosIn(deck);
  const kept = photos.filter(({ removed }) => !removed);
  // Nothing under a dialog is read out, so the bad news waits for the last photo.
  const reporting = refusals.length > 0 && files.length === 0;
  useEffect(() => void loadPhotos(), [deck]);
  useEffect(() => alert.current?.scrollIntoView({ block: 'nearest' }), [reporting]);

  const toggle = (photo: Photo): void => {
    // Other files' refusals stay, or the page would jump under the second half of a double tap.
    setRefusals((earlier) => earlier.filter(({ file }) => file !== photo.media.name));
    togglePhoto(photo).catch((error: unknown) => setRefusals([{ file: photo.media.name, error }]));
  };

  return (
    <div class="album">
      <p class="soft" role="status">
        {kept.length > 0 ? text[named ? 'total' : 'count'](kept.length) : text.invitation}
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
      {photos.length > 0 && (
        <ul class={named ? 'thumbnails deletable named' : 'thumbnails deletable'}>
          {photos.map((photo) => {
            const number = kept.indexOf(photo) + 1;
            const name = photo.removed ? text.deleted : text.photo(number);
            return (
              <li key={photo.media.id}>
                <div class={photo.removed ? 'thumbnail deleted' : 'thumbnail'}>
                  <Preview media={photo.media} alt={name} />
                </div>
                {named && <LabelField photo={photo} name={photo.removed ? name : text.nameFor(number)} />}
                <DeleteButton name={name} deleted={photo.removed} onToggle={() => toggle(photo)} />
              </li>
            );
          })}
        </ul>
      )}
      {files.length > 0 && (
        <AddPhotos
          deck={deck}
          files={files}
          onRefused={({ name }, error) => setRefusals((earlier) => [...earlier, { file: name, error }])}
          onDone={() => setFiles([])}
        />
      )}
    </div>
  );
}

/** Uncontrolled, so that a render can neither drop a letter nor break a composition. */
function LabelField({ photo: { media, removed }, name }: { photo: Photo; name: string }): JSX.Element {
  const keep = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    void labelPhoto(media.id, currentTarget.value);
  return (
    <input
      type="text"
      aria-label={name}
      placeholder={restText().photos.album.name}
      defaultValue={media.label}
      maxLength={MAX_LABEL_LENGTH}
      disabled={removed}
      autocomplete="off"
      spellcheck={false}
      onInput={keep}
      onCompositionEnd={keep}
    />
  );
}

function causeOf(error: unknown): string {
  return error instanceof TwinError ? restText().photos.album.twin(error.number) : explain(error);
}
