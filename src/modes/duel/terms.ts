export const PLAYERS = ['fox', 'panda'] as const;
export type Player = (typeof PLAYERS)[number];

export const ROUNDS_TO_WIN = 2;

export const DUEL_SIZES = ['6x4', '8x6', '10x8'] as const;
export type DuelSize = (typeof DUEL_SIZES)[number];

export function toDuelSize(text: string): DuelSize {
  return DUEL_SIZES.find((size) => size === text) ?? '8x6';
}

export function rivalOf(player: Player): Player {
  return player === 'fox' ? 'panda' : 'fox';
}

/** A match's result is filed under its size and its winner, so that the bests count each player's wins. */
export function toVariant(size: string, winner: Player): string {
  return `${size}:${winner}`;
}

export function fromVariant(variant: string): { size: DuelSize; winner: Player } {
  const [size, winner] = variant.split(':');
  return { size: toDuelSize(size), winner: winner === 'panda' ? 'panda' : 'fox' };
}
