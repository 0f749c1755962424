import { define, OWN_ORIGIN } from './definitions.ts';

/** Paints part of a motif in the `ink` that it is stamped with. */
export const INK = 'currentColor';
/** Fills part of a two-coloured motif with the `base` that it is stamped with. It cannot paint a line. */
export const BASE = 'inherit';

/** The colours of a two-coloured motif: a tree's shade and its light, or a house's walls and its trim. */
export interface Tones {
  base: string;
  ink: string;
}

/** A motif stamped inside another inherits the colours that it is not given. */
interface Manner extends Partial<Tones> {
  tilt?: number;
}

/** Stamps a drawing with its origin on x, y. A negative scale mirrors. */
type Motif = (x: number, y: number, scale?: number, manner?: Manner) => string;

/** A drawing that a file holds once, however often it is stamped. */
export function motif(...parts: string[]): Motif {
  const id = define('g', parts.join(''), OWN_ORIGIN);
  return (x, y, scale = 1, { base, ink, tilt = 0 } = {}) => {
    const size = Number(scale.toFixed(2));
    const place = `translate(${Math.round(x)} ${Math.round(y)}) rotate(${Math.round(tilt)})`;
    const colours = `${base ? ` fill="${base}"` : ''}${ink ? ` color="${ink}"` : ''}`;
    return `<use href="#${id}"${colours} transform="${place} scale(${size} ${Math.abs(size)})"/>`;
  };
}
