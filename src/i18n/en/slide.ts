import { BoardError, type BoardProblem } from '../../engine/slide/rules.ts';
import { plural } from './plural.ts';

export const board = {
  label: (rows: number, columns: number): string => `Puzzle of ${rows} rows and ${columns} columns`,
  keys: 'An arrow slides a piece into the gap. Shift with an arrow looks around, and Enter or Space slides that piece.',
  piece: (piece: number): string => `Piece ${piece}`,
  gap: 'Gap',
  home: 'in place',
  hinted: 'hinted',
};

export const directions = { left: 'left', right: 'right', up: 'up', down: 'down' };

export const tools = {
  picture: 'Picture',
  newGame: 'New',
  original: 'Original',
  showOriginal: 'Show original',
  showMe: 'Show me',
  stop: 'Stop',
};

export const original = { label: 'The finished picture', hide: 'Hide the original' };

export const options = { numbers: 'Numbers on the pieces', reversed: 'Reverse the arrow keys' };

export const says = {
  refuse: 'Only pieces in line with the gap can slide.',
  'no-solution': 'No solution could be worked out. Please try again.',
  alike: 'Some pieces look alike, so they have numbers.',
  showing: 'Tap the board to take over.',
  marked: (direction: string): string => `Slide the marked piece ${direction}.`,
  hint: (piece: number, direction: string): string => `Hint: slide piece ${piece} ${direction}.`,
  moved: (pieces: number[], direction: string): string => `${pieces.join(', ')} moved ${direction}.`,
  gapAt: (row: number, column: number): string => `Gap at row ${row}, column ${column}.`,
};

export const scrambles = { full: 'Full', gentle: 'Gentle', given: 'From a link' };

export const setup = {
  title: 'New puzzle',
  size: 'Size',
  rows: 'Rows',
  columns: 'Columns',
  scramble: 'Scramble',
  gentle: 'A gentle scramble is a few moves from solved, and has records of its own.',
  start: 'Start',
};

export const giveUp = {
  title: 'Give up this puzzle?',
  detail: 'Your moves are lost, and you start afresh.',
  confirm: 'Yes, give up',
};

export const ending = {
  title: 'Solved!',
  shortest: 'Shortest',
  tooEasy: 'This seems too easy for you. Try a harder size!',
  noneHarder: 'This seems too easy for you, and there is no larger size!',
  harder: (size: string): string => `Next size: ${size}`,
  again: 'Play again',
  helped: 'Played with hints, so it sets no record.',
};

export const records = {
  moves: 'Moves',
  best: 'Best',
  average: (games: number): string => (games === 1 ? 'Last game' : `Average of the last ${games}`),
  effort: (moves: number, time: string): string => `${plural(moves, 'move')} · ${time}`,
  recent: 'Recent games',
  helped: 'with hints',
  none: 'Solve a puzzle without hints, and your records for its size appear here.',
  play: 'Play Slide',
};

export const badBoard = {
  title: 'This puzzle cannot be played',
  solved: 'The board is already solved.',
};

export function describeProblem(problem: BoardProblem): string {
  return new BoardError(problem).message;
}
