import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../lib/geometry.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Crop } from '../../platform/pictures/crop.ts';
import { Choice } from '../choice.tsx';
import { Dialog } from '../dialog.tsx';
import { Glyph } from '../icon.tsx';
import { ARROWS } from '../keys.ts';
import { trackPointers } from '../pointers.ts';
import { adjust, centred, cropOf, MOST_ZOOM, type Shape } from './framing.ts';
import './pictures.css';

interface Props {
  source: ImageBitmap;
  /** The first is the one to start with. Given only one, the player is not asked. */
  shapes: readonly Shape[];
  /** Shows where a puzzle would be cut, and the corner that it loses. */
  grid?: Grid;
  /** In place of the usual words. */
  title?: string;
  cancel?: string;
  /** More buttons, before the one that accepts. */
  children?: ComponentChildren;
  onUse: (crop: Crop) => void;
  onCancel: () => void;
}

const KEY_STEP = 0.05;
const KEY_ZOOMS: Record<string, number> = { '+': 1.1, '=': 1.1, '-': 1 / 1.1 };
const WHEEL_PIXELS_TO_DOUBLE = 400;

const percent = (share: number): string => `${share * 100}%`;

/** Lets the player place and zoom a picture behind a frame. Mount a new one for each picture. */
export function Cropper(props: Props): JSX.Element {
  const { source, shapes, grid, onUse, onCancel } = props;
  const text = restText().pictures.crop;
  const [framing, setFraming] = useState(() => centred(source, shapes[0]));
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const crop = cropOf(source, framing);
  const whole = framing.shape === 'whole';

  useLayoutEffect(() => {
    const element = canvas.current;
    element?.getContext('2d')?.drawImage(source, 0, 0);
    return () => {
      // iOS caps the memory of all canvases together.
      if (element) element.width = element.height = 0;
    };
  }, [source]);

  const move = (right: number, down: number, factor?: number): void =>
    setFraming((old) => adjust(source, old, right, down, factor));

  useLayoutEffect(() => {
    const [stageElement, frameElement] = [stage.current, frame.current];
    if (!stageElement || !frameElement) return;
    const listening = new AbortController();
    trackPointers(
      stageElement,
      {
        press: ({ pointerId }) => stageElement.setPointerCapture(pointerId),
        move(_, { from, to, scale }): void {
          const { width, height } = frameElement.getBoundingClientRect();
          move((to.x - from.x) / width, (to.y - from.y) / height, scale);
        },
      },
      listening.signal,
    );
    return () => listening.abort();
  }, [source]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    const factor = KEY_ZOOMS[event.key];
    if (!(right || down || factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(right * KEY_STEP, down * KEY_STEP, factor);
  };

  return (
    <Dialog title={props.title ?? text.title} onClose={onCancel} class="cropper">
      <div
        ref={stage}
        class="crop-stage"
        role="application"
        aria-label={text.keys}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys, and no widget role fits a plane.
        tabIndex={0}
        onWheel={(event) => {
          event.preventDefault();
          move(0, 0, 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
        }}
        onKeyDown={onKeyDown}
      >
        <div
          ref={frame}
          class="crop-frame"
          style={{
            width: percent(Math.min(1, crop.width / crop.height)),
            // Not a height: WebKit takes that share of the stage with its padding, which stretches the picture.
            aspectRatio: `${crop.width} / ${crop.height}`,
          }}
        >
          <canvas
            ref={canvas}
            width={source.width}
            height={source.height}
            style={{
              width: percent(source.width / crop.width),
              height: percent(source.height / crop.height),
              transform: `translate(${percent(-crop.x / source.width)}, ${percent(-crop.y / source.height)})`,
            }}
          />
          {grid && <Cuts {...grid} />}
        </div>
      </div>
      <div class="crop-controls">
        <p class="soft">{grid ? text.corner : text.how}</p>
        <div class="crop-zoom">
          <Glyph name="zoomOut" />
          <input
            type="range"
            aria-label={text.zoom}
            min={1}
            max={MOST_ZOOM}
            step={0.05}
            disabled={whole}
            value={whole ? 1 : framing.zoom}
            onInput={(event) => move(0, 0, event.currentTarget.valueAsNumber / framing.zoom)}
          />
          <Glyph name="zoomIn" />
        </div>
        {shapes.length > 1 && (
          <Choice
            label={text.shape}
            options={shapes}
            value={framing.shape}
            show={(shape) => text.shapes[shape]}
            onChoose={(shape) => setFraming({ ...framing, shape })}
          />
        )}
        <div class="actions">
          <button type="button" class="button" onClick={onCancel}>
            {props.cancel ?? bootText().common.cancel}
          </button>
          {props.children}
          <button type="button" class="button main" onClick={() => onUse(crop)}>
            {text.use}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function Cuts({ rows, columns }: Grid): JSX.Element {
  const down = Array.from({ length: columns - 1 }, (_, line) => `M${line + 1} 0V${rows}`);
  const across = Array.from({ length: rows - 1 }, (_, line) => `M0 ${line + 1}H${columns}`);
  const cuts = [...down, ...across].join('');
  return (
    <svg class="crop-cuts" viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
      <rect x={columns - 1} y={rows - 1} width={1} height={1} />
      <path class="shade" d={cuts} />
      <path d={`${cuts}M${columns - 0.7} ${rows - 0.7}l.4 .4m0-.4l-.4 .4`} />
    </svg>
  );
}
