import * as link from '../../../src/engine/link/index.ts';
import * as slide from '../../../src/engine/slide/index.ts';

const NO_HELP = { hints: 0, shuffles: 0, undos: 0 };

/** A won Link game: `shuffles` at the start, while the board is fullest, and `wait` ms before each event. */
export function wonLink({ columns = 8, rows = 6, faces = 12, drift = 'none', ...how } = {}) {
  const { seed = 1, shuffles = 0, wait = 1500, iced = [], name = '' } = how;
  const layout = { columns, rows, cells: Array(columns * rows).fill(0) };
  const dealt = link.deal({ layout, faces, drift, seed });
  const opening = {
    ...dealt.board,
    cells: dealt.board.cells.map((face, at) => face + 64 * iced.includes(at)),
  };
  let { solution } = dealt;
  let board = opening;
  const events = [];
  for (let count = 0; count < shuffles; count++) {
    ({ board, solution } = link.reshuffle(board, drift, seed + count + 1));
    events.push({ type: 'shuffle', board: link.formatBoard(board) });
  }
  events.push(...solution.map((move) => ({ type: 'clear', move })));
  const terms = { game: 'link', name, art: 'animals', board: link.formatBoard(opening), drift };
  return { ...terms, ...timed(events, wait), moves: solution.length, help: { ...NO_HELP, shuffles } };
}

/** A won Slide game, after moving the first piece there and back `dither` times. */
export function wonSlide({ rows = 3, columns = 3, seed = 1, wait = 1500, dither = 0, name = '' } = {}) {
  const board = slide.scramble(rows, columns, seed);
  const { moves } = slide.solve(board);
  const pieces = [...Array(2 * dither).fill(moves[0]), ...moves];
  const events = pieces.map((piece) => ({ type: 'slide', piece }));
  const terms = { game: 'slide', name, art: 'reef', board: slide.formatBoard(board) };
  return { ...terms, ...timed(events, wait), moves: pieces.length, help: NO_HELP };
}

function timed(events, wait) {
  const ms = (events.length - 1) * wait + 7;
  return { events: events.map((event, index) => ({ ...event, at: index * wait })), ms };
}
