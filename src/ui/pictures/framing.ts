import { clamp, type Size } from '../../lib/geometry.ts';
import type { Crop } from '../../platform/pictures/crop.ts';

export const MOST_ZOOM = 6;
/** A longer board would have pieces too thin to touch. */
const LONGEST_SHAPE = 2;

/** Width over height. */
const ASPECTS = { square: 1, wide: 4 / 3, tall: 3 / 4 };

export type Shape = keyof typeof ASPECTS | 'whole';

/** The part of a picture that the player has in view. The centre is in the picture's pixels. */
export interface Framing {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  /** At 1 the frame is as large as the picture allows. */
  readonly zoom: number;
}

export function playableAspect({ width, height }: Size): number {
  return clamp(width / height, 1 / LONGEST_SHAPE, LONGEST_SHAPE);
}

export function centred({ width, height }: Size, shape: Shape): Framing {
  return { shape, x: width / 2, y: height / 2, zoom: 1 };
}

/** Always inside the picture, except that a whole panorama gets a margin along its sides. */
export function cropOf(picture: Size, { shape, x, y, zoom }: Framing): Crop {
  if (shape === 'whole') {
    const aspect = playableAspect(picture);
    const width = Math.max(picture.width, picture.height * aspect);
    const height = width / aspect;
    return { x: (picture.width - width) / 2, y: (picture.height - height) / 2, width, height };
  }
  const width = Math.min(picture.width, picture.height * ASPECTS[shape]) / zoom;
  const height = width / ASPECTS[shape];
  return {
    x: clamp(x - width / 2, 0, picture.width - width),
    y: clamp(y - height / 2, 0, picture.height - height),
    width,
    height,
  };
}

/** Moves the picture by shares of the frame, and enlarges it by `factor` about the frame's centre. */
export function adjust(picture: Size, framing: Framing, right: number, down: number, factor = 1): Framing {
  if (framing.shape === 'whole') return framing;
  const old = cropOf(picture, framing);
  const zoom = clamp(framing.zoom * factor, 1, MOST_ZOOM);
  const wanted = {
    ...framing,
    zoom,
    x: old.x + old.width * (0.5 - right),
    y: old.y + old.height * (0.5 - down),
  };
  const { x, y, width, height } = cropOf(picture, wanted);
  return { ...wanted, x: x + width / 2, y: y + height / 2 };
}
