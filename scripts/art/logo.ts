import { glyph } from './glyph.ts';
import { box, group, shape, svg } from './svg.ts';

function tile(character: string, colour: string, x: number, y: number, tilt: number): string {
  return group(
    `translate(${x} ${y}) rotate(${tilt})`,
    box(-62, -56, 124, 132, '#c9b48a', 26),
    box(-62, -66, 124, 132, '#fffaee', 26),
    shape(glyph(character, 0, 0, 94), colour),
  );
}

export function logo(): string {
  return svg(
    420,
    160,
    tile('连', '#c8321e', 72, 75, -6) + tile('连', '#14695a', 210, 72, 2) + tile('看', '#1f4e96', 348, 75, 7),
  );
}
