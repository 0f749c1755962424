import type { Size } from '../../lib/geometry.ts';
import { createCanvas, paintGround, release } from './canvas.ts';
import { PictureError } from './problem.ts';
import { withLongSide } from './size.ts';

/** In the source's pixels. Where it reaches past the source, the ground shows. */
export interface Crop extends Size {
  readonly x: number;
  readonly y: number;
}

/** Bytes and a type, because WebKit cannot store a Blob in a private session. */
export interface EncodedPicture extends Size {
  readonly bytes: ArrayBuffer;
  readonly type: string;
}

const JPEG_QUALITY = 0.9;

/** The crop as a JPEG, scaled up or down so that its long side is `longSide`. */
export async function cropPicture(
  source: CanvasImageSource,
  crop: Crop,
  longSide: number,
): Promise<EncodedPicture> {
  const lengths = [crop.width, crop.height, longSide];
  if (![crop.x, crop.y, ...lengths].every(Number.isFinite) || Math.min(...lengths) <= 0) {
    throw new RangeError(`Cannot crop ${JSON.stringify(crop)} to ${longSide} pixels.`);
  }
  const size = withLongSide(crop, longSide);
  const context = createCanvas(size);
  try {
    paintGround(context);
    context.scale(size.width / crop.width, size.height / crop.height);
    context.drawImage(source, -crop.x, -crop.y);
    const blob = await new Promise<Blob | null>((resolve) =>
      context.canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
    );
    if (!blob) throw new PictureError({ kind: 'no-memory' });
    return { ...size, bytes: await blob.arrayBuffer(), type: blob.type };
  } finally {
    release(context);
  }
}
