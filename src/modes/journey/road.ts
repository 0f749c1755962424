// The road through a chapter. Distances down it are counted in levels, and those across it in hundredths of its width.
import { LEVELS_PER_CHAPTER } from './level.ts';

const SWING = 33;
export const LEVELS_PER_BEND = 3;
const SAMPLES = 96;
/** It runs on at both ends, towards the chapters before and after. */
const OVERRUN = 0.7;
export const ROAD_END = LEVELS_PER_CHAPTER + OVERRUN;

export function across(down: number): number {
  return 50 - SWING * Math.sin((Math.PI * down) / LEVELS_PER_BEND);
}

export function placeAt(x: number, down: number): Record<string, string> {
  return { left: `${x}%`, top: `${(100 * down) / LEVELS_PER_CHAPTER}%` };
}

/** An SVG path, from the road's start. */
export function roadTo(end: number): string {
  const downs = Array.from(
    { length: SAMPLES + 1 },
    (_, sample) => ((end + OVERRUN) * sample) / SAMPLES - OVERRUN,
  );
  return `M${downs.map((down) => `${across(down).toFixed(2)} ${down.toFixed(3)}`).join('L')}`;
}

/** The open ground inside a bend, counted from 0. */
export function insideBend(bend: number): { x: number; down: number } {
  return { x: bend % 2 === 0 ? 74 : 26, down: (bend + 0.5) * LEVELS_PER_BEND };
}
