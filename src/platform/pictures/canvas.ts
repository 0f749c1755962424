import type { Size } from '../../lib/geometry.ts';
import { PictureError } from './problem.ts';

/** Ivory, like the tiles. */
const GROUND = '#f6f0e0';

export function createCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new PictureError({ kind: 'no-memory' });
  context.imageSmoothingQuality = 'high';
  return context;
}

export function paintGround(context: CanvasRenderingContext2D): void {
  context.fillStyle = GROUND;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** iOS caps the memory of all canvases together, and collects old ones late. */
export function release({ canvas }: CanvasRenderingContext2D): void {
  canvas.width = canvas.height = 0;
}
