import * as link from '../../engine/link/rules.ts';
import * as slide from '../../engine/slide/rules.ts';
import { type Flaw, idOf, MOST_CHARACTERS, openCode, seal } from '../../play/envelope.ts';
import { type Challenge, type Play, tidyName } from './challenge.ts';
import { type Course, courseOf } from './course.ts';
import { Numbers, pack, spell } from './numbers.ts';

/** A challenge that came in a link, and has been checked. */
export interface Received<Kind extends Challenge = Challenge> {
  challenge: Kind;
  code: string;
  id: string;
  course: Course;
  /** In a challenge sent back: the time that it answers, which is the player's own. */
  rival?: { ms: number };
}

interface Size {
  columns: number;
  rows: number;
}

/** Moves are timed to a tenth of a second. */
const TICK_MS = 100;
/** In place of a pair's first cell, which is counted from 1. */
const SHUFFLE = 0;

/** A game that needs more than `room` characters is sent as its board and result alone. */
export function writeCode(challenge: Challenge, room = MOST_CHARACTERS): string {
  const code = seal(pack(numbersOf(challenge)));
  return code.length <= room ? code : seal(pack(numbersOf({ ...challenge, events: [] })));
}

export function readCode(text: string): Received | { flaw: Flaw } {
  return openCode(text, (bytes, code) => {
    const challenge = challengeOf(new Numbers(bytes));
    return { challenge, code, id: idOf(code), course: courseOf(challenge) };
  });
}

function numbersOf(challenge: Challenge): number[] {
  const { game, name, art, ms, moves, help, board } = challenge;
  const { columns, rows, cells } = game === 'link' ? link.parseBoard(board) : slide.parseBoard(board);
  let tick = 0;
  const events = challenge.events.flatMap((event) => {
    // A tab that took the game over may have been behind on the clock.
    const wait = Math.max(0, Math.floor(Math.min(event.at, ms) / TICK_MS) - tick);
    tick += wait;
    if (event.type === 'slide') return [wait, event.piece];
    if (event.type === 'clear') return [wait, event.move[0] + 1, event.move[1]];
    return [wait, SHUFFLE, ...fromStone(link.parseBoard(event.board).cells)];
  });
  return [
    [game, tidyName(name), art].flatMap(spell),
    [ms, moves, help.hints, help.shuffles, help.undos, columns, rows],
    game === 'link' ? [...spell(challenge.drift), ...fromStone(cells)] : cells,
    events,
  ].flat();
}

function challengeOf(numbers: Numbers): Challenge {
  const [game, name, art] = [numbers.text(), numbers.text(), numbers.text()];
  const [ms, moves, hints, shuffles, undos, columns, rows] = numbers.many(7);
  const terms = { name: tidyName(name), art, ms, moves, help: { hints, shuffles, undos } };
  const size = { columns, rows };
  if (game === 'slide') {
    const opening = { ...size, cells: numbers.many(columns * rows) };
    slide.checkBoard(opening);
    const events = timed(numbers, (at) => ({ type: 'slide' as const, at, piece: numbers.one() }));
    return { ...terms, game, board: slide.formatBoard(opening), events };
  }
  const driftName = numbers.text();
  const drift = link.DRIFTS.find((known) => known === driftName);
  if (game !== 'link' || !drift) throw new Error('The game or its drift is unknown.');
  const board = linkBoard(numbers, size);
  const events = timed(numbers, (at): Play => {
    const first = numbers.one();
    if (first === SHUFFLE) return { type: 'shuffle', at, board: linkBoard(numbers, size) };
    return { type: 'clear', at, move: [first - 1, numbers.one()] };
  });
  return { ...terms, game, drift, board, events };
}

function timed<Event>(numbers: Numbers, read: (at: number) => Event): Event[] {
  const events: Event[] = [];
  let at = 0;
  while (!numbers.done) {
    at += numbers.one() * TICK_MS;
    events.push(read(at));
  }
  return events;
}

/** A stone is the lowest value that a cell can have. */
function fromStone(cells: readonly number[]): number[] {
  return cells.map((value) => value - link.STONE);
}

function linkBoard(numbers: Numbers, size: Size): string {
  const cells = numbers.many(size.columns * size.rows).map((number) => number + link.STONE);
  const known = (value: number): boolean =>
    !link.isTile(value) || (value < 2 * link.ICE && link.faceOf(value) < link.MAX_FACES);
  if (!cells.every(known)) throw new Error('A cell holds no known face.');
  return link.formatBoard({ ...size, cells });
}
