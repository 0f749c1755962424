import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../lib/geometry.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Crop } from '../../platform/pictures/crop.ts';
import { keepPicture } from '../../platform/pictures/library.ts';
import { closeAfter, readPicture } from '../../platform/pictures/read.ts';
import { SCENES } from '../../ui/art-names.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { Icon } from '../../ui/icon.tsx';
import { paintingUrl } from '../../ui/paintings.ts';
import { Cropper } from '../../ui/pictures/cropper.tsx';
import { explain } from '../../ui/pictures/explain.ts';
import { Thumbnail } from '../../ui/pictures/thumbnail.tsx';
import { Album } from './album.tsx';
import { NUMBERS_ONLY } from './ids.ts';
import { Library } from './library.tsx';
import '../../ui/pictures/pictures.css';

interface Props {
  current: string;
  grid: Grid;
  /** A file that was dropped or pasted. */
  offered?: File;
  onChoose: (id: string) => void;
  /** The picture in use was deleted, or put back: the chooser stays open. */
  onReplace: (id: string) => void;
  onClose: () => void;
}

type Step =
  | { at: 'choosing'; error?: unknown }
  | { at: 'reading' | 'keeping' }
  | { at: 'cropping'; source: ImageBitmap; name: string };

const SHAPES = ['square', 'wide', 'tall', 'whole'] as const;

/** The built-in pictures, the player's own, and the way to add one. */
export function Chooser({ current, grid, offered, onChoose, onReplace, onClose }: Props): JSX.Element {
  const text = restText().pictures.chooser;
  const { scenes } = restText();
  const [step, setStep] = useState<Step>({ at: 'choosing' });
  const [file, setFile] = useState(offered);
  const input = useRef<HTMLInputElement>(null);
  const alert = useRef<HTMLParagraphElement>(null);
  const keeping = useRef<Promise<void>>(undefined);
  const fail = (error: unknown): void => setStep({ at: 'choosing', error });
  const error = step.at === 'choosing' ? step.error : undefined;

  useLayoutEffect(() => setFile(offered), [offered]);
  useEffect(() => alert.current?.scrollIntoView({ block: 'nearest' }), [error]);
  useEffect(() => {
    if (!file) return;
    let wanted = true;
    setStep({ at: 'reading' });
    const reading = readPicture(file);
    reading.then(
      (source) => wanted && setStep({ at: 'cropping', source, name: file.name }),
      (reason: unknown) => wanted && fail(reason),
    );
    return () => {
      wanted = false;
      closeAfter(reading, keeping.current);
    };
  }, [file]);

  // One input serves both buttons: some Android choosers have no camera of their own.
  const pick = (camera: boolean): void => {
    if (camera) input.current?.setAttribute('capture', 'environment');
    else input.current?.removeAttribute('capture');
    input.current?.click();
  };

  const keep = (source: ImageBitmap, crop: Crop, name: string): void => {
    setStep({ at: 'keeping' });
    keeping.current = keepPicture(source, crop, name).then(onChoose, fail);
  };

  const working = step.at === 'reading' || step.at === 'keeping';
  return (
    <>
      <Dialog title={text.title} onClose={onClose} class={working ? 'chooser working' : 'chooser'}>
        <div class="actions">
          <button type="button" class="button main" onClick={() => pick(false)}>
            <Icon name="framed-picture" />
            {text.file}
          </button>
          <button type="button" class="button for-touch" onClick={() => pick(true)}>
            <Icon name="camera" />
            {text.camera}
          </button>
        </div>
        <FileInput input={input} accept="image/*" onFiles={([chosen]) => setFile(chosen)} />
        <p class="soft" role="status">
          {working ? (
            <span class="busy">{text[step.at]}</span>
          ) : (
            <>
              <span class="for-mouse">{text.drop}</span>
              {text.privacy}
            </>
          )}
        </p>
        {error !== undefined && (
          <p ref={alert} class="error" role="alert">
            {explain(error)}
          </p>
        )}
        <ul class="thumbnails">
          {SCENES.map((id) => (
            <li key={id}>
              <Thumbnail label={scenes[id]} chosen={id === current} onChoose={() => onChoose(id)}>
                <img src={paintingUrl(id)} alt="" draggable={false} />
              </Thumbnail>
            </li>
          ))}
          <li>
            <Thumbnail
              label={text.numbers}
              chosen={current === NUMBERS_ONLY}
              onChoose={() => onChoose(NUMBERS_ONLY)}
            >
              <span class="digits" aria-hidden="true">
                <b />
                <b />
                <b />
              </span>
            </Thumbnail>
          </li>
        </ul>
        <Album current={current} onChoose={onChoose} />
        <Library current={current} onChoose={onChoose} onReplace={onReplace} onError={fail} />
        <div class="actions leave">
          <button type="button" class="button" onClick={onClose}>
            {bootText().common.close}
          </button>
        </div>
      </Dialog>
      {step.at === 'cropping' && (
        <Cropper
          source={step.source}
          shapes={SHAPES}
          grid={grid}
          onUse={(crop) => keep(step.source, crop, step.name)}
          onCancel={() => {
            setStep({ at: 'choosing' });
            setFile(undefined);
          }}
        />
      )}
    </>
  );
}
