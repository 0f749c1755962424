import { createCanvas, release } from './canvas.ts';
import { turnedSize } from './size.ts';

/** For EXIF's orientations from 1 to 8: where a step right and a step down in the stored picture lead on screen. */
const AXES = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;

/** Closes the picture that it is given. */
export async function turnUpright(stored: ImageBitmap, orientation: number): Promise<ImageBitmap> {
  let context: CanvasRenderingContext2D | undefined;
  try {
    const { width, height } = turnedSize(stored, orientation);
    const [a, b, c, d] = AXES[orientation - 1];
    context = createCanvas({ width, height });
    context.setTransform(a, b, c, d, a + c < 0 ? width : 0, b + d < 0 ? height : 0);
    context.drawImage(stored, 0, 0);
    return await createImageBitmap(context.canvas);
  } finally {
    stored.close();
    if (context) release(context);
  }
}
