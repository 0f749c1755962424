import { createCanvas, paintGround, release } from './canvas.ts';

/** A piece is compared as this many patches each way: enough to notice a bird, too few to notice grain. */
const PATCHES = 6;
/** Each patch is averaged here, because browsers differ in how well they scale down. */
const PATCH_PIXELS = 8;
/** A patch tells two pieces apart if its red, green or blue differs by this much, out of 255. */
const NOTICEABLE = 24;
const COLOURS = 3;

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** Whether the player would need numbers to finish, with all of `source` spread over the board. */
export function hasLookAlikePieces(source: CanvasImageSource, rows: number, columns: number): boolean {
  const width = columns * PATCHES * PATCH_PIXELS;
  const height = rows * PATCHES * PATCH_PIXELS;
  const context = createCanvas({ width, height });
  try {
    paintGround(context);
    context.drawImage(source, 0, 0, width, height);
    return anyPiecesAlike(context.getImageData(0, 0, width, height), rows, columns);
  } finally {
    release(context);
  }
}

/** The bottom-right piece is not in play, so it does not count. */
export function anyPiecesAlike(pixels: Pixels, rows: number, columns: number): boolean {
  const pieces = patchColours(pixels, rows, columns).slice(0, -1);
  const alike = (a: Float32Array, b: Float32Array): boolean =>
    a.every((value, index) => Math.abs(value - b[index]) < NOTICEABLE);
  return pieces.some((piece, index) => pieces.slice(0, index).some((earlier) => alike(piece, earlier)));
}

/** For each piece, the mean red, green and blue of each patch. A piece must be a whole number of patches. */
function patchColours({ data, width, height }: Pixels, rows: number, columns: number): Float32Array[] {
  const pieces = Array.from({ length: rows * columns }, () => new Float32Array(PATCHES ** 2 * COLOURS));
  const patchWidth = width / columns / PATCHES;
  const patchHeight = height / rows / PATCHES;
  for (let y = 0; y < height; y++) {
    const down = Math.floor(y / patchHeight);
    for (let x = 0; x < width; x++) {
      const across = Math.floor(x / patchWidth);
      const piece = pieces[Math.floor(down / PATCHES) * columns + Math.floor(across / PATCHES)];
      const patch = (down % PATCHES) * PATCHES + (across % PATCHES);
      for (let colour = 0; colour < COLOURS; colour++) {
        piece[patch * COLOURS + colour] += data[(y * width + x) * 4 + colour] / (patchWidth * patchHeight);
      }
    }
  }
  return pieces;
}
