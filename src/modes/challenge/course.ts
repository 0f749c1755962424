import { countTiles, oddFace } from '../../engine/link/rules.ts';
import type { Board } from '../../engine/slide/rules.ts';
import { findLastIndex, lastOf } from '../../lib/last.ts';
import * as link from '../../link/save.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import * as slide from '../../slide/save.ts';
import type { Challenge, LinkChallenge, SlideChallenge } from './challenge.ts';

/** The sender's way to the finish, in pairs cleared or in pieces at home. */
export interface Course {
  start: number;
  finish: number;
  marks: { at: number; done: number }[];
  ms: number;
}

/** Replays the sender's game. Throws unless it keeps the rules, wins, and agrees with its result. */
export function courseOf(challenge: Challenge): Course {
  const { ms, events, help } = challenge;
  const { start, finish, marks, moves } =
    challenge.game === 'link' ? replayLink(challenge) : replaySlide(challenge);
  if (start === finish) throw new Error('There is nothing to play.');
  const last = lastOf(marks);
  const shuffles = events.filter(({ type }) => type === 'shuffle').length;
  if (last && (last.done < finish || last.at > ms || moves !== challenge.moves || shuffles > help.shuffles))
    throw new Error('The moves do not lead to the result.');
  return { start, finish, marks, ms };
}

/** How far the sender had come after this much play. With no moves to go by, at an even pace. */
export function doneAt({ start, finish, marks, ms }: Course, now: number): number {
  if (now >= ms) return finish;
  if (marks.length === 0) return start + Math.floor(((finish - start) * now) / ms);
  return marks[findLastIndex(marks, ({ at }) => at <= now)]?.done ?? start;
}

export function stageOf({ board, drift }: LinkChallenge, variant = ''): Stage {
  return makeStage({ variant, board, drift });
}

export function linkHistoryOf(challenge: LinkChallenge): ReturnType<typeof link.historyOf> {
  return link.historyOf({ ...link.newSave(stageOf(challenge)), events: challenge.events });
}

export function slideHistoryOf({ board, events }: SlideChallenge): ReturnType<typeof slide.historyOf> {
  return slide.replay(board, events);
}

type Replayed = Omit<Course, 'ms'> & { moves: number };

function replayLink(challenge: LinkChallenge): Replayed {
  const { opening, steps } = linkHistoryOf(challenge);
  if (oddFace(opening.board)) throw new Error('A face has no partner.');
  const pairs = countTiles(opening.board) / 2;
  const marks = steps.value.map(({ event, after }) => ({
    at: event.at,
    done: pairs - countTiles(after.board) / 2,
  }));
  return { start: 0, finish: pairs, marks, moves: pairs };
}

function replaySlide(challenge: SlideChallenge): Replayed {
  const { opening, steps, state } = slideHistoryOf(challenge);
  const marks = steps.value.map(({ event, after }) => ({ at: event.at, done: piecesHome(after.board) }));
  const finish = opening.board.cells.length - 1;
  return { start: piecesHome(opening.board), finish, marks, moves: state.value.moves };
}

export function piecesHome({ cells }: Board): number {
  return cells.filter((piece, cell) => piece === cell + 1).length;
}
