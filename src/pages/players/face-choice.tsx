import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { toBase64 } from '../../platform/backup/pieces.ts';
import { type Crop, cropPicture } from '../../platform/pictures/crop.ts';
import { closeAfter, readPicture } from '../../platform/pictures/read.ts';
import { Choice } from '../../ui/choice.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Cropper } from '../../ui/pictures/cropper.tsx';
import { explain } from '../../ui/pictures/explain.ts';
import { Avatar } from '../../ui/player.tsx';

/** The first stands for a player who has chosen none. */
export const FACES = [
  'panda',
  'fox',
  'cat-face',
  'dog-face',
  'rabbit-face',
  'lion',
  'frog',
  'owl',
  'monkey-face',
  'unicorn',
] as const;

const PHOTO_SIDE = 256;
const SQUARE = ['square'] as const;

export function FaceChoice({
  face,
  onChoose,
}: {
  face: string;
  onChoose: (face: string) => void;
}): JSX.Element {
  const text = restText().players.editor;
  const names: Record<string, string> = { ...bootText().faces, ...restText().faces };
  const input = useRef<HTMLInputElement>(null);
  const cropping = useRef<Promise<void>>(undefined);
  const [photo, setPhoto] = useState(face.startsWith('data:') ? face : undefined);
  const [file, setFile] = useState<File>();
  const [source, setSource] = useState<ImageBitmap>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    if (!file) return;
    let wanted = true;
    setError(undefined);
    const reading = readPicture(file);
    reading.then(
      (bitmap) => wanted && setSource(bitmap),
      (reason: unknown) => wanted && fail(reason),
    );
    return () => {
      wanted = false;
      setSource(undefined);
      closeAfter(reading, cropping.current);
    };
  }, [file]);

  const fail = (reason: unknown): void => {
    setError(reason);
    setFile(undefined);
  };
  const use = (bitmap: ImageBitmap, crop: Crop): void => {
    cropping.current = cropPicture(bitmap, crop, PHOTO_SIDE).then(({ type, bytes }) => {
      const address = `data:${type};base64,${toBase64(new Uint8Array(bytes))}`;
      setPhoto(address);
      onChoose(address);
      setFile(undefined);
    }, fail);
  };

  return (
    <div class="faces">
      <Choice<string>
        label={text.face}
        options={photo ? [photo, ...FACES.slice(0, -1)] : FACES}
        value={face || FACES[0]}
        show={(option) => (
          <>
            <Avatar face={option} />
            <span class="unseen">{names[option] ?? text.photo}</span>
          </>
        )}
        onChoose={onChoose}
      />
      <button
        type="button"
        class="button"
        aria-busy={Boolean(file) || undefined}
        onClick={() => input.current?.click()}
      >
        <Icon name="camera" />
        {file && !source ? restText().pictures.chooser.reading : text.choosePhoto}
      </button>
      <FileInput input={input} accept="image/*" onFiles={([chosen]) => setFile(chosen)} />
      {error !== undefined && (
        <p class="error" role="alert">
          {explain(error)}
        </p>
      )}
      {source && (
        <Cropper
          source={source}
          shapes={SQUARE}
          onUse={(crop) => use(source, crop)}
          onCancel={() => setFile(undefined)}
        />
      )}
    </div>
  );
}
