export const SIDES = ['fox', 'panda'] as const;
export type Side = (typeof SIDES)[number];

export const ROUNDS_TO_WIN = 2;

export const DUEL_SIZES = ['6x4', '8x6', '10x8'] as const;
export type DuelSize = (typeof DUEL_SIZES)[number];

export function toDuelSize(text: string): DuelSize {
  return DUEL_SIZES.find((size) => size === text) ?? '8x6';
}

export function rivalOf(side: Side): Side {
  return side === 'fox' ? 'panda' : 'fox';
}

/** A finished match. `seated` has the ids of those players who were no guests. */
export interface Played {
  size: DuelSize;
  winner: Side;
  seated: Partial<Record<Side, string>>;
}

/** What a match's result is filed under: `8x6:fox`, and where a player had a seat `8x6:fox:FOX_ID:PANDA_ID`. */
export function toVariant({ size, winner, seated: { fox = '', panda = '' } }: Played): string {
  return [size, winner, ...(fox || panda ? [fox, panda] : [])].join(':');
}

export function fromVariant(variant: string): Played {
  const [size, winner, fox, panda] = variant.split(':');
  return { size: toDuelSize(size), winner: winner === 'panda' ? 'panda' : 'fox', seated: { fox, panda } };
}
