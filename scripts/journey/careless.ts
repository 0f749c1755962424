import { type Board, countTiles, type Drift, reshuffle } from '../../src/engine/link/index.ts';
import { moveCodes } from '../../src/engine/link/moves.ts';
import { Table } from '../../src/engine/link/table.ts';
import { createRandom } from '../../src/engine/random.ts';

export interface Difficulty {
  /** The mean number of tiles looked at in a game. */
  looks: number;
  /** The mean number of dead boards in a game. */
  deadEnds: number;
}

/**
 * Plays without a thought for what comes next: looks at tiles in no order until one has a link, and takes it.
 * On a dead board it has looked at every tile, and shuffles.
 */
export function playCarelessly(start: Board, drift: Drift, games: number, seed: number): Difficulty {
  const random = createRandom(seed);
  const opening = new Table(start, drift);
  let looks = 0;
  let deadEnds = 0;
  for (let game = 0; game < games; game++) {
    let table = opening;
    let tiles = table.start();
    for (let left = countTiles(start); left > 0; ) {
      const board = table.show(tiles);
      const moves = moveCodes(board);
      const linkable = new Set<number>();
      for (const move of moves) linkable.add(move >> 9).add(move & 511);
      if (moves.length > 0) {
        // The expected draws, without replacement, until the first linkable tile.
        looks += (left + 1) / (linkable.size + 1);
        table.play(tiles, moves[random(moves.length)]);
        left -= 2;
      } else {
        looks += left;
        deadEnds++;
        table = new Table(reshuffle(board, drift, random(2 ** 31)).board, drift);
        tiles = table.start();
      }
    }
  }
  return { looks: looks / games, deadEnds: deadEnds / games };
}
