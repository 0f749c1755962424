// An `<img>` shows more than `createImageBitmap` takes: SVG, and files that end early.
import type { Size } from '../../lib/geometry.ts';
import { createCanvas, release } from './canvas.ts';
import { checkPixels, keptSize, withLongSide } from './size.ts';

const SVG = 'image/svg+xml';
const VECTOR_LONG_SIDE = 2048;
/** What browsers report for an SVG with no size, if not 0. */
const DEFAULT_SIZE = { width: 300, height: 150 };
/** Such a drawing is looked for within this many of its units. */
const SEARCHED = { width: 2048, height: 2048 };

/** The pixels of whatever an `<img>` shows of the file, if it shows anything. */
export async function drawAsShown(file: Blob): Promise<ImageData | undefined> {
  // The browser knows every other format by its content, but SVG only by its type.
  const vector = file.slice(0, file.size, SVG);
  return (await ifLoaded(file.slice(), drawRaster)) ?? ifLoaded(vector, (image) => drawVector(image, vector));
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
async function drawVector(loaded: HTMLImageElement, file: Blob): Promise<ImageData | undefined> {
  const root = await unsizedRoot(loaded, file);
  const image = (root && (await fitToDrawing(root))) ?? (await loadReadable(file));
  if (!image) return undefined;
  const shape = { width: image.naturalWidth || 1, height: image.naturalHeight || 1 };
  return paint(image, withLongSide(shape, VECTOR_LONG_SIDE));
}

/** From a blob: address, an SVG with a `foreignObject` would make the canvas unreadable. */
async function loadReadable(file: Blob): Promise<HTMLImageElement | undefined> {
  return load(await toDataUrl(file));
}

function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** An SVG with no size does not scale: each browser would cut it off, or leave it small in a corner. */
async function unsizedRoot(image: HTMLImageElement, file: Blob): Promise<Element | undefined> {
  const { width, height } = DEFAULT_SIZE;
  if ((image.naturalWidth || width) !== width || (image.naturalHeight || height) !== height) return undefined;
  const parsed = new DOMParser().parseFromString(await file.text(), SVG);
  const root = parsed.documentElement;
  const states = (side: string): boolean => root.matches(`[${side}]:not([${side}$="%"])`);
  const isSized = root.hasAttribute('viewBox') || (states('width') && states('height'));
  return isSized || parsed.querySelector('parsererror') ? undefined : root;
}

/** Gives it the size of what it paints. */
async function fitToDrawing(root: Element): Promise<HTMLImageElement | undefined> {
  const loadAt = ({ width, height }: Size): Promise<HTMLImageElement | undefined> => {
    root.setAttribute('width', `${width}`);
    root.setAttribute('height', `${height}`);
    root.setAttribute('viewBox', `0 0 ${width} ${height}`);
    return loadReadable(new Blob([new XMLSerializer().serializeToString(root)], { type: SVG }));
  };
  const trial = await loadAt(SEARCHED);
  const painted = trial && paintedSize(paint(trial, SEARCHED));
  return painted?.width ? loadAt(painted) : undefined;
}

function paint(image: HTMLImageElement, size: Size): ImageData {
  const context = createCanvas(size);
  try {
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
