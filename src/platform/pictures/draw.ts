// An `<img>` shows more than `createImageBitmap` takes: SVG, and files that end early.
import type { Size } from '../../lib/geometry.ts';
import { createCanvas, release } from './canvas.ts';
import { checkPixels, keptSize, withLongSide } from './size.ts';

const SVG = 'image/svg+xml';
const VECTOR_LONG_SIDE = 2048;
/** Two squares to try a drawing in. */
const TRIAL_SIDES = [2048, 2200];

/** The pixels of whatever an `<img>` shows of the file, if it shows anything. */
export async function drawAsShown(file: Blob): Promise<ImageData | undefined> {
  // The browser knows every other format by its content, but SVG only by its type.
  const vector = file.slice(0, file.size, SVG);
  return (await ifLoaded(file.slice(), drawRaster)) ?? ifLoaded(vector, () => drawVector(vector));
}

async function ifLoaded(
  file: Blob,
  draw: (image: HTMLImageElement) => Promise<ImageData | undefined>,
): Promise<ImageData | undefined> {
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    return image && (await draw(image));
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Without `decode()`, so that the size can be checked before the pixels take any memory. */
function load(url: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = (): void => resolve(image);
    image.onerror = (): void => resolve(undefined);
    image.src = url;
  });
}

async function drawRaster(image: HTMLImageElement): Promise<ImageData | undefined> {
  checkPixels(image);
  const pixels = paint(image, keptSize(image));
  // A file that ends before its first row loads, and shows nothing.
  return paintedSize(pixels).width > 0 ? pixels : undefined;
}

/** Inside an `<img>`, an SVG runs no script and fetches nothing. */
async function drawVector(file: Blob): Promise<ImageData | undefined> {
  // From a blob: address, an SVG with a `foreignObject` would make the canvas unreadable.
  const image = await load(await toDataUrl(file));
  if (!image) return undefined;
  const fixed = fixedExtent(image);
  const shape = fixed ?? { width: image.naturalWidth || 1, height: image.naturalHeight || 1 };
  const size = withLongSide(shape, VECTOR_LONG_SIDE);
  return paint(image, size, fixed ? size.width / fixed.width : 1);
}

function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** An SVG with no size does not grow with the room that it is given, and would be left small in a corner. */
function fixedExtent(image: HTMLImageElement): Size | undefined {
  const [small, large] = TRIAL_SIDES.map((side) => paintedSize(paint(image, { width: side, height: side })));
  return small.width > 0 && small.width === large.width && small.height === large.height ? small : undefined;
}

/** Always over the whole canvas: browsers agree on no other way to place an SVG with no size. */
function paint(image: HTMLImageElement, size: Size, zoom = 1): ImageData {
  const context = createCanvas(size);
  try {
    context.scale(zoom, zoom);
    context.drawImage(image, 0, 0, size.width, size.height);
    return context.getImageData(0, 0, size.width, size.height);
  } finally {
    release(context);
  }
}

/** From the top left corner to the last column and row with any paint. */
function paintedSize({ data, width, height }: ImageData): Size {
  const painted = { width: 0, height: 0 };
  for (let y = 0; y < height; y++) {
    let right = width;
    while (right > 0 && data[(y * width + right) * 4 - 1] === 0) right--;
    if (right > 0) painted.height = y + 1;
    painted.width = Math.max(painted.width, right);
  }
  return painted;
}
