import type { Size } from '../../lib/geometry.ts';
import { type Format, type Header, readHeader } from './header.ts';
import { PictureError, type PictureProblem } from './problem.ts';
import { checkPixels, keptSize } from './size.ts';

/** `unless` is the problem unless an `<img>`, which only the page has, can show the file. */
export type Decoded = { bitmap: ImageBitmap } | { problem: PictureProblem } | { unless: PictureProblem };

/** Where one of these fails to decode, the browser is likelier at fault than the file. */
const NOT_IN_EVERY_BROWSER: readonly Format[] = ['HEIC', 'AVIF', 'TIFF', 'JPEG XL'];

/** Returns its problem as data, because an error loses its fields on the way out of a worker. */
export async function decode(file: Blob): Promise<Decoded> {
  let header: Header | undefined;
  try {
    header = readHeader(new DataView(await file.arrayBuffer()));
  } catch {
    return { problem: { kind: 'unreadable' } };
  }
  try {
    if (header?.size) checkPixels(header.size);
    return { bitmap: await decodeSmall(file, header?.size) };
  } catch (error) {
    return error instanceof PictureError
      ? { problem: error.problem }
      : { unless: whyUndecodable(file, header) };
  }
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
