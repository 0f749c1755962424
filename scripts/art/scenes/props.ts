import { disc, faint, line, repeat, rosette, shape } from '../svg.ts';
import { at, figure, strew } from './stage.ts';

export function cloud(x: number, y: number, scale: number, colour = '#fff'): string {
  return at(
    x,
    y,
    scale,
    shape('M-70 30c-44 0-42-56-2-56c0-46 62-56 80-20c26-22 64-4 60 24c46-2 48 52 6 52z', colour),
  );
}

export function sparkle(x: number, y: number, radius: number, colour: string): string {
  return at(x, y, radius / 20, shape('M0-20Q3-3 20 0Q3 3 0 20Q-3 3-20 0Q-3-3 0-20', colour));
}

export function stars(count: number, height: number): string {
  return strew(count, [0, 0, 1000, height], (x, y, index) =>
    index % 6 ? disc(x, y, 1.5 + (index % 3), '#e9e6ff') : sparkle(x, y, 9 + (index % 5) * 2, '#ffe9a0'),
  );
}

/** A halo made of rings, because filters are slow to paint on a phone. */
export function glow(x: number, y: number, radius: number, colour: string): string {
  return repeat(4, (ring) => faint(0.09, disc(x, y, radius * (1 - ring * 0.13), colour)));
}

export function daisy(x: number, y: number, colour: string): string {
  return at(x, y, 1, rosette(5, disc(0, -7, 5, colour)), disc(0, 0, 4, '#ffc21f'));
}

export function tuft(x: number, y: number, colour: string): string {
  return line(`M${x - 5} ${y}l-6-13M${x} ${y}v-19M${x + 5} ${y}l7-14`, colour, 3.5);
}

export function ripple(x: number, y: number, colour: string): string {
  return line(`M${x} ${y}q12 9 24 0q12 9 24 0`, colour, 3.5);
}

/** An animal's head on a pair of shoulders, to sit behind the side of a boat or a basket. */
export function passenger(name: string, x: number, y: number, size: number, coat: string): string {
  return at(x, y, size / 100, shape('M-36 72q0-46 36-46t36 46z', coat)) + figure(name, x, y, size);
}

export function porthole(name: string, x: number, y: number, radius: number, rim: string): string {
  return at(
    x,
    y,
    radius / 50,
    disc(0, 0, 62, rim),
    rosette(10, disc(0, -56, 2.5, '#fff6d8')),
    disc(0, 0, 50, '#c9f1ff'),
    figure(name, 0, 2, 82),
  );
}
