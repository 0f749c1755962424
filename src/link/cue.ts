import { type Board, findPath, type Move, type Point, type Refusal } from '../engine/link/rules.ts';
import type { Step } from '../play/history.ts';
import type { LinkEvent, Position } from './position.ts';
import type { Outcome } from './save.ts';
import type { Bonus } from './stage.ts';

export type LinkCue =
  | { type: 'select' | 'deselect' | 'frozen'; cell: number }
  | {
      type: 'clear';
      move: Move;
      /** The board that the pair was taken from. */
      board: Board;
      path: Point[];
      combo: number;
      points: number;
      bonuses: readonly Bonus[];
    }
  | { type: 'refuse'; move: Move; why: Refusal }
  | { type: 'hint'; move: Move; proven: boolean }
  | { type: 'shuffle'; forced: boolean; changed: 'faces' | 'thawed' | 'moved' }
  | { type: 'undo' | 'rewind' }
  | { type: 'low-time'; left: number }
  | {
      type: 'declined';
      reason: 'no-hints' | 'no-shuffles' | 'no-answer' | 'cannot-shuffle' | 'cannot-rewind';
    }
  | { type: 'end'; outcome: Outcome };

export function clearCue({ before, after }: Step<Position, LinkEvent>, move: Move, scores = false): LinkCue {
  return {
    type: 'clear',
    move,
    board: before.board,
    path: findPath(before.board, ...move) ?? [],
    combo: after.combo,
    points: scores ? after.score - before.score : 0,
    bonuses: after.bonuses.slice(before.bonuses.length),
  };
}
