import { toMegabytes } from '../storage/megabytes.ts';
import { type Decoded, decode } from './decode.ts';
import { drawAsShown } from './draw.ts';
import { MOST_MEGABYTES, PictureError } from './problem.ts';
import { turnUpright } from './turn.ts';

/** Files take turns, since a large photo needs hundreds of megabytes while it is decoded. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** The player's picture, upright and scaled down; close it when done. Rejects with a `PictureError`. */
export async function readPicture(file: Blob): Promise<ImageBitmap> {
  if (file.size === 0) throw new PictureError({ kind: 'empty' });
  const megabytes = toMegabytes(file.size);
  if (megabytes > MOST_MEGABYTES) {
    throw new PictureError({ kind: 'too-many-bytes', megabytes, limit: MOST_MEGABYTES });
  }
  const turn = lastTurn.then(() => read(file));
  lastTurn = turn.then(
    () => undefined,
    () => undefined,
  );
  return turn;
}

async function read(file: Blob): Promise<ImageBitmap> {
  // If the worker cannot start, as when an update has replaced its script, a pause beats a refusal.
  const decoded = await decodeInWorker(file).catch(() => decode(file));
  if ('problem' in decoded) throw new PictureError(decoded.problem);
  try {
    if ('bitmap' in decoded) {
      const { bitmap, orientation } = decoded;
      return orientation ? await turnUpright(bitmap, orientation) : bitmap;
    }
    const pixels = await drawAsShown(file);
    if (pixels) return await createImageBitmap(pixels);
  } catch (error) {
    if (error instanceof PictureError) throw error;
    // Some browsers show an SVG with a `foreignObject`, but keep its pixels secret.
    const isSecret = error instanceof DOMException && error.name === 'SecurityError';
    throw new PictureError(isSecret ? { kind: 'unsupported', format: 'SVG' } : { kind: 'no-memory' });
  }
  throw new PictureError(decoded.unless);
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

/** Frees a picture once it has been read, but not before a crop of it that is being saved is done. */
export function closeAfter(reading: Promise<ImageBitmap>, saving?: Promise<void>): void {
  void Promise.all([reading, saving]).then(
    ([source]) => source.close(),
    () => undefined,
  );
}
