// Whether two square pictures could be told apart on tiles.
import { createCanvas, paintGround, release } from './canvas.ts';

/** In pixels. A patch is fine enough to notice a face's features, and too coarse to notice how a file was saved. */
export const LOOK_SIDE = 96;
const PATCH = 6;
const PLACES = LOOK_SIDE - PATCH + 1;
const MIDDLE = (PLACES - 1) / 2;
/** A patch tells two pictures apart if its red, green or blue differs by this much, out of 255. */
const NOTICEABLE = 20;
/** Nobody frames a photo twice in quite the same way, so it is also tried a little moved and zoomed. */
const SHIFTS = [0, -1, 1, -2, 2, -3, 3, -4, 4];
const ZOOMS = [1, 0.985, 1.015, 0.97, 1.03, 0.955, 1.045];

/** The mean red, green, blue and alpha of the patch that starts at each pixel. */
export type Look = Uint8ClampedArray;

export function lookOf(source: CanvasImageSource): Look {
  const context = createCanvas({ width: LOOK_SIDE, height: LOOK_SIDE });
  try {
    paintGround(context);
    context.drawImage(source, 0, 0, LOOK_SIDE, LOOK_SIDE);
    return lookOfPixels(context.getImageData(0, 0, LOOK_SIDE, LOOK_SIDE).data);
  } finally {
    release(context);
  }
}

export function lookOfPixels(pixels: Uint8ClampedArray): Look {
  return meansAlong(meansAlong(pixels, offsetOf(1, 0)), offsetOf(0, 1));
}

export function looksSame(a: Look, b: Look): boolean {
  return ZOOMS.some((zoom) =>
    SHIFTS.some((down) => SHIFTS.some((right) => matches(a, b, zoom, right, down))),
  );
}

function matches(a: Look, b: Look, zoom: number, right: number, down: number): boolean {
  for (let row = 0; row < LOOK_SIDE; row += PATCH) {
    // From the middle, where two portraits are likeliest to differ.
    const y = (row + LOOK_SIDE / 2) % LOOK_SIDE;
    const otherY = Math.round(MIDDLE + (y - MIDDLE) * zoom + down);
    for (let x = 0; x < LOOK_SIDE; x += PATCH) {
      const otherX = Math.round(MIDDLE + (x - MIDDLE) * zoom + right);
      if (Math.min(otherX, otherY) < 0 || Math.max(otherX, otherY) >= PLACES) continue;
      const here = offsetOf(x, y);
      const there = offsetOf(otherX, otherY);
      for (let colour = 0; colour < 3; colour++) {
        if (Math.abs(a[here + colour] - b[there + colour]) >= NOTICEABLE) return false;
      }
    }
  }
  return true;
}

function meansAlong(values: Uint8ClampedArray, step: number): Uint8ClampedArray {
  const means = new Uint8ClampedArray(values.length);
  for (let at = 0; at + (PATCH - 1) * step < values.length; at++) {
    let sum = 0;
    for (let taken = 0; taken < PATCH; taken++) sum += values[at + taken * step];
    means[at] = sum / PATCH;
  }
  return means;
}

function offsetOf(x: number, y: number): number {
  return (y * LOOK_SIDE + x) * 4;
}
