import type { Size } from '../../lib/geometry.ts';
import { type Format, type Header, readHeader } from './header.ts';
import { findOrientation, type OrientationTag } from './jpeg.ts';
import { PictureError, type PictureProblem } from './problem.ts';
import { checkPixels, keptSize, turnedSize } from './size.ts';

/**
 * A bitmap with an `orientation` has yet to be turned. `unless` is the problem unless an `<img>` can show the file.
 * Both are left to the page, since a worker has no `<img>` and on iOS 15 no canvas.
 */
export type Decoded =
  { bitmap: ImageBitmap; orientation?: number } | { problem: PictureProblem } | { unless: PictureProblem };

/** Where one of these fails to decode, the browser is likelier at fault than the file. */
const NOT_IN_EVERY_BROWSER: readonly Format[] = ['HEIC', 'AVIF', 'TIFF', 'JPEG XL'];
/** Only Safari decodes these, and on iOS 15 only its `<img>` can be trusted to turn them. */
const LEFT_TO_IMG: readonly Format[] = ['HEIC', 'TIFF'];

/** Returns its problem as data, because an error loses its fields on the way out of a worker. */
export async function decode(file: Blob): Promise<Decoded> {
  let header: Header | undefined;
  let tag: OrientationTag | undefined;
  try {
    const bytes = new DataView(await file.arrayBuffer());
    header = readHeader(bytes);
    if (header?.format === 'JPEG') tag = findOrientation(bytes);
  } catch {
    return { problem: { kind: 'unreadable' } };
  }
  try {
    if (header?.size) checkPixels(header.size);
    if (header && LEFT_TO_IMG.includes(header.format)) return { unless: whyUndecodable(file, header) };
    const stored = header?.size && turnedSize(header.size, tag?.orientation);
    return {
      bitmap: await decodeSmall(tag ? asStored(file, tag) : file, stored),
      orientation: tag?.orientation,
    };
  } catch (error) {
    return error instanceof PictureError
      ? { problem: error.problem }
      : { unless: whyUndecodable(file, header) };
  }
}

/** The file with its orientation set to upright: `createImageBitmap` obeys that tag in some browsers, but not on iOS 15. */
function asStored(file: Blob, { at }: OrientationTag): Blob {
  return new Blob([file.slice(0, at), Uint8Array.of(1), file.slice(at + 1)]);
}

function whyUndecodable(file: Blob, header: Header | undefined): PictureProblem {
  // SVG has no header, so its type has to say what it was meant to be.
  if (!header) return { kind: file.type === 'image/svg+xml' ? 'damaged' : 'not-a-picture' };
  const { format } = header;
  return NOT_IN_EVERY_BROWSER.includes(format) ? { kind: 'unsupported', format } : { kind: 'damaged' };
}

async function decodeSmall(file: Blob, stated: Size | undefined): Promise<ImageBitmap> {
  // Given only a width, the browser keeps the shape, even if it turns the picture otherwise than expected.
  const resizeWidth = stated && keptSize(stated).width;
  const options: ImageBitmapOptions =
    resizeWidth === stated?.width ? {} : { resizeWidth, resizeQuality: 'high' };
  // The slice drops the file's type, which comes from its name.
  const bitmap = await createImageBitmap(file.slice(), options);
  const { width, height } = keptSize(bitmap);
  if (width === bitmap.width && height === bitmap.height) return bitmap;
  try {
    checkPixels(bitmap);
    return await createImageBitmap(bitmap, {
      resizeWidth: width,
      resizeHeight: height,
      resizeQuality: 'high',
    });
  } finally {
    bitmap.close();
  }
}
