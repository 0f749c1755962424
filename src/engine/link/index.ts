export { type Deal, DealError, type DealSpec, deal, dealing } from './deal.ts';
export { type Hint, hinting, type Rewind, rewinding } from './hint.ts';
export { type LayoutSpec, makeLayout } from './layouts.ts';
export { hasMove, listMoves } from './moves.ts';
export { reshuffle, reshuffling, type Shuffle, ShuffleError } from './reshuffle.ts';
export * from './rules.ts';
export * from './shape-names.ts';
export { solve, solving, type Verdict } from './solve.ts';
