import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import type { Crop } from '../../platform/pictures/crop.ts';
import { closeAfter, readPicture } from '../../platform/pictures/read.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Cropper } from '../../ui/pictures/cropper.tsx';
import { isStorageRefusal } from '../../ui/pictures/explain.ts';
import { addPhoto } from '../photos.ts';

interface Props {
  deck: string;
  files: readonly File[];
  onRefused: (file: File, error: unknown) => void;
  onDone: () => void;
}

type Step = { at: 'reading' | 'keeping' } | { at: 'cropping'; source: ImageBitmap };

const SQUARE = ['square'] as const;

/** Takes the files through the cropper in turn. Each is kept as soon as it is framed, so stopping loses none. */
export function AddPhotos({ deck, files, onRefused, onDone }: Props): JSX.Element {
  const { adding: text } = restText().photos;
  const [index, setIndex] = useState(0);
  const [step, setStep] = useState<Step>({ at: 'reading' });
  const keeping = useRef<Promise<void>>(undefined);
  const file = files[index];
  const title = text.title(index + 1, files.length);

  const next = (): void => {
    setStep({ at: 'reading' });
    if (index + 1 < files.length) setIndex(index + 1);
    else onDone();
  };
  const refuse = (error: unknown): void => {
    onRefused(file, error);
    // Storage would refuse the rest too, after the player had framed each one.
    if (isStorageRefusal(error)) onDone();
    else next();
  };
  const keep = (source: ImageBitmap, crop: Crop): void => {
    setStep({ at: 'keeping' });
    keeping.current = addPhoto(source, crop, file.name, deck).then(next, refuse);
  };

  useEffect(() => {
    let wanted = true;
    const reading = readPicture(file);
    reading.then(
      (source) => wanted && setStep({ at: 'cropping', source }),
      (error: unknown) => wanted && refuse(error),
    );
    return () => {
      wanted = false;
      closeAfter(reading, keeping.current);
    };
  }, [index]);

  if (step.at === 'cropping') {
    return (
      <Cropper
        key={index}
        title={title}
        source={step.source}
        shapes={SQUARE}
        cancel={files.length > 1 ? text.stop : undefined}
        onUse={(crop) => keep(step.source, crop)}
        onCancel={onDone}
      >
        {files.length > 1 && (
          <button type="button" class="button" onClick={next}>
            {text.skip}
          </button>
        )}
      </Cropper>
    );
  }
  return (
    <Dialog title={title} onClose={onDone} class="adding">
      <p class="busy" role="status">
        {restText().pictures.chooser[step.at]}
      </p>
      <button type="button" class="button" onClick={onDone}>
        {text.stop}
      </button>
    </Dialog>
  );
}
