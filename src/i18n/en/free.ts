export const setup = {
  size: 'Size',
  columns: 'Columns',
  rows: 'Rows',
  faces: 'Pictures',
  faceCount: (count: number): string => `${count} pictures`,
  shape: 'Shape',
  stones: 'Stones',
  drift: 'After each pair',
  countdown: 'Countdown',
  noCountdown: 'None',
  start: 'Start',
  beat: (time: string): string => `Start · best ${time}`,
  bestTimes: 'Best times',
  another: 'Next: a board of your own',
};

export const shapes = {
  full: 'Full',
  diamond: 'Diamond',
  heart: 'Heart',
  ring: 'Ring',
  cross: 'Cross',
  pyramid: 'Pyramid',
  hourglass: 'Hourglass',
  islands: 'Islands',
};

export const stones = { none: 'None', few: 'A few', many: 'Many' };

export const badLink = {
  title: 'This board cannot be opened',
  empty: 'The board in the link is empty.',
  character: (row: number, character: string): string =>
    `Row ${row} has an unknown character, “${character}”. A board is made of letters, “.”, “-” and “*”.`,
  ice: (row: number): string => `Row ${row} has an ice mark “*” that does not follow a letter.`,
  ragged: (row: number, length: number, expected: number): string =>
    `The rows differ in length: row ${row} has ${length} cells, but row 1 has ${expected}.`,
  size: (columns: number, rows: number): string =>
    `The board is too large at ${columns}×${rows}. The limit is 30 cells a side and 480 in all.`,
  odd: (face: string): string => `There is an odd number of “${face}” tiles, so one could never be paired.`,
  'no-tiles': 'The board has no tiles.',
  drift: 'The link names an unknown drift.',
};
