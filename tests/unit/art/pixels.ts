import { Resvg } from '@resvg/resvg-js';

interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

/** A drawing as RGBA, on a tile's ivory. */
export function pixelsOf(svg: string, width: number): Pixels {
  const image = new Resvg(svg, {
    fitTo: { mode: 'width', value: width },
    background: '#fffaee',
    font: { loadSystemFonts: false },
  }).render();
  return { data: image.pixels, width, height: image.height };
}

/** Cuts a picture into side × side pieces, row by row. */
export function pieces(picture: Pixels, side: number): Pixels[] {
  const width = Math.floor(picture.width / side);
  const height = Math.floor(picture.height / side);
  return Array.from({ length: side * side }, (_, cell) => {
    const data = new Uint8Array(width * height * 4);
    for (let y = 0; y < height; y++) {
      const start = ((Math.floor(cell / side) * height + y) * picture.width + (cell % side) * width) * 4;
      data.set(picture.data.subarray(start, start + width * 4), y * width * 4);
    }
    return { data, width, height };
  });
}

/** The mean difference of a colour channel, from 0 to 255. */
export function difference(a: Pixels, b: Pixels): number {
  let sum = 0;
  for (let index = 0; index < a.data.length; index++) sum += Math.abs(a.data[index] - b.data[index]);
  return sum / (a.width * a.height * 3);
}

export function closestPair(pictures: Pixels[]): { gap: number; pair: number[] } {
  const pairs = pictures.flatMap((a, first) =>
    pictures.slice(0, first).map((b, second) => ({ gap: difference(a, b), pair: [second, first] })),
  );
  return pairs.reduce((closest, next) => (next.gap < closest.gap ? next : closest));
}
