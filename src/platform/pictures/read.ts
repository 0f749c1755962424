import { createCanvas, release } from './canvas.ts';
import { type Decoded, decode } from './decode.ts';
import { closeImage, openImage } from './image.ts';
import { MOST_MEGABYTES, PictureError } from './problem.ts';
import { withLongSide } from './size.ts';

const MEGABYTE = 2 ** 20;
const VECTOR_LONG_SIDE = 2048;

/** Files take turns, since a large photo needs hundreds of megabytes while it is decoded. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** The player's picture, upright and scaled down; close it when done. Rejects with a `PictureError`. */
export async function readPicture(file: Blob): Promise<ImageBitmap> {
  if (file.size === 0) throw new PictureError({ kind: 'empty' });
  const megabytes = Math.ceil(file.size / MEGABYTE);
  if (megabytes > MOST_MEGABYTES) {
    throw new PictureError({ kind: 'too-many-bytes', megabytes, limit: MOST_MEGABYTES });
  }
  // If the worker cannot start, as when an update has replaced its script, a pause beats a refusal.
  const turn = lastTurn.then(() => decodeInWorker(file)).catch(() => decode(file));
  lastTurn = turn.then(() => undefined);
  const decoded = await turn;
  if ('problem' in decoded) throw new PictureError(decoded.problem);
  return 'bitmap' in decoded ? decoded.bitmap : drawVector(file);
}

/** On the page, `createImageBitmap` would do its scaling on the main thread. */
async function decodeInWorker(file: Blob): Promise<Decoded> {
  const worker = new Worker(new URL('./decode.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Decoded>) => resolve(data);
      worker.onerror = worker.onmessageerror = reject;
      worker.postMessage(file);
    });
  } finally {
    worker.terminate();
  }
}

/** Inside an `<img>`, an SVG runs no script and fetches nothing. */
async function drawVector(file: Blob): Promise<ImageBitmap> {
  let image: HTMLImageElement | undefined;
  try {
    image = await openImage(file.slice(0, file.size, 'image/svg+xml'));
    const shape = { width: image.naturalWidth || 1, height: image.naturalHeight || 1 };
    const size = withLongSide(shape, VECTOR_LONG_SIDE);
    const context = createCanvas(size);
    context.drawImage(image, 0, 0, size.width, size.height);
    // Reading the pixels fails now, and not at the crop, if the browser keeps this drawing secret.
    const pixels = context.getImageData(0, 0, size.width, size.height);
    release(context);
    return await createImageBitmap(pixels);
  } catch {
    throw new PictureError({ kind: 'unsupported', format: 'SVG' });
  } finally {
    closeImage(image);
  }
}

/** Frees a picture once it has been read, but not before a crop of it that is being saved is done. */
export function closeAfter(reading: Promise<ImageBitmap>, saving?: Promise<void>): void {
  void Promise.all([reading, saving]).then(
    ([source]) => source.close(),
    () => undefined,
  );
}
