import { type Measure, SMALLEST_TEXT } from './fit.ts';

/** Measures in the font of the tiles, as it is now: it changes with the language. */
export function tileMeasure(): Measure {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('Text cannot be measured.');
  // A system font is set widest at its smallest.
  context.font = `700 ${SMALLEST_TEXT}px ${getComputedStyle(document.body).fontFamily}`;
  const widths = new Map<string, number>();
  return (text) => {
    const width = widths.get(text) ?? context.measureText(text).width / SMALLEST_TEXT;
    widths.set(text, width);
    return width;
  };
}
