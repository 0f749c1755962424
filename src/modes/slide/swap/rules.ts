import { newSeed } from '../../../lib/random.ts';
import { nextSize } from '../../../play/growth.ts';
import type { RunRules } from '../../../play/run.ts';
import { SwapGame } from './game.ts';
import { type SwapSave, swapFormat } from './save.ts';

/** Rows by columns. */
const SIZES = ['2x2', '2x3', '3x3', '3x4', '4x4', '4x5', '5x5'];

/** Sattolo's shuffle: one cycle, so no piece starts at home and a size always takes as many swaps. */
function scatter(count: number): number[] {
  const pieces = Array.from({ length: count }, (_, cell) => cell + 1);
  for (let cell = count - 1; cell > 0; cell--) {
    const other = newSeed() % cell;
    [pieces[cell], pieces[other]] = [pieces[other], pieces[cell]];
  }
  return pieces;
}

function sizeOf({ grid }: SwapGame): string {
  return `${grid.rows}x${grid.columns}`;
}

export const swapRules: RunRules<SwapSave, SwapGame> = {
  id: 'swap',
  format: swapFormat,
  measures: [],
  async deal(): Promise<SwapGame> {
    const [rows, columns] = (await nextSize('swap', SIZES)).split('x').map(Number);
    return new SwapGame({ columns, opening: scatter(rows * columns), swaps: [], ms: 0, help: { hints: 0 } });
  },
  resume: (saved) => new SwapGame(saved),
  summarise: (game) => ({
    route: '/slide/swap',
    mode: 'swap',
    variant: sizeOf(game),
    stage: 1,
    left: game.piecesLeft.value,
    started: game.swaps.value.length > 0,
    ended: game.solved,
  }),
  resultOf: (game) =>
    game.solved
      ? {
          mode: 'swap',
          variant: sizeOf(game),
          outcome: 'won',
          ranked: false,
          ms: game.clock.ms,
          moves: game.swaps.value.length,
          hints: game.hints.value,
        }
      : undefined,
};
