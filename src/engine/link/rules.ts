// The part of the engine that the page loads: enough to answer a tap, and no search.
export type { Board, Move, Point } from './board.ts';
export {
  countTiles,
  EMPTY,
  faceOf,
  ICE,
  isIced,
  isTile,
  MAX_CELLS,
  MAX_FACES,
  MAX_SIDE,
  neighbours,
  STONE,
} from './board.ts';
export { chicksOf, dropLeft, isChick, isOnFloor, withoutChicks } from './chicks.ts';
export { DRIFTS, type Drift, driftSteps } from './drift.ts';
export { BoardError, type BoardProblem, formatBoard, oddFace, parseBoard } from './notation.ts';
export { findPath, type Refusal, whyNot } from './path.ts';
export { play, trace } from './play.ts';
