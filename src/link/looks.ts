// A face may have several looks, such as a word and its translation. The engine knows nothing of them.
import { type Board, faceOf, isTile } from '../engine/link/rules.ts';
import type { Step } from '../play/history.ts';
import type { LinkEvent, Position } from './position.ts';

/** By cell, which of its face's looks each tile has. */
export type Looks = readonly number[];

/** Gives the tiles of each face its `count` looks in turn, from a random one. */
export function dealLooks({ cells }: Board, count: number, random: (bound: number) => number): number[] {
  const next: number[] = [];
  return cells.map((value) => {
    if (!isTile(value)) return 0;
    next[faceOf(value)] ??= random(count);
    return next[faceOf(value)]++ % count;
  });
}

/** The looks on any board that `steps` pass through. They follow from the events alone, so no save need hold more than the first. */
export function looksOn(board: Board, opening: Looks, steps: readonly Step<Position, LinkEvent>[]): Looks {
  let looks = opening;
  for (const { before, event, after } of steps) {
    if (before.board === board) break;
    looks =
      event.type === 'shuffle'
        ? shuffled(looks, before.board, after.board)
        : after.tiles.map((tile) => looks[before.tiles.indexOf(tile)] ?? 0);
  }
  return looks;
}

/** Each face keeps the looks that it had. Which tile gets which goes by its cell, or a side would keep to the top. */
function shuffled(looks: Looks, before: Board, after: Board): Looks {
  const spare: number[][] = [];
  before.cells.forEach((value, cell) => {
    if (!isTile(value)) return;
    spare[faceOf(value)] ??= [];
    spare[faceOf(value)].push(looks[cell]);
  });
  return after.cells.map((value, cell) => {
    const left = isTile(value) ? spare[faceOf(value)] : [0];
    return left.splice((cell + faceOf(value)) % left.length, 1)[0];
  });
}
