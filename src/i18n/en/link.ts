export const board = {
  label: 'Board',
  keys: 'Arrows move, Enter or Space picks a tile, and N steps through the tiles like it.',
  empty: 'Empty',
  stone: 'Stone',
  iced: 'in ice',
  hinted: 'hinted',
  crossed: 'lost the game',
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  pairs: 'Pairs',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
};

export const bonuses = {
  time: { mark: 'extra time', won: 'Extra time!' },
  hint: { mark: 'extra hint', won: 'An extra hint!' },
  shuffle: { mark: 'extra shuffle', won: 'An extra shuffle!' },
};

export const says = {
  coachFirst: 'Tap the tile that the hand points at.',
  coachSecond: 'Now tap its twin.',
  coachDone: 'Well done! A link may turn twice at most.',
  combo: (combo: number): string => `Combo ×${combo}`,
  turns: (turns: number): string => `That link needs ${turns} turns. Two is the limit.`,
  walled: 'That tile is walled in.',
  apart: 'No path joins those two yet.',
  frozen: 'Frozen. Clear a tile next to it first.',
  unproven: 'A legal pair, but unproven: it may not lead to a win.',
  dead: 'No moves left. Shuffle or Undo.',
  deadNoUndo: 'No moves left. Shuffle to go on.',
  deadForced: 'No moves left. Shuffling…',
  lost: 'This board can no longer be won.',
  lostNoUndo: 'This board can no longer be won. Try a shuffle.',
  rewind: 'Rewind',
  rewound: 'Winnable again. The crossed pair lost the game.',
  shuffled: 'Shuffled.',
  shuffledForced: 'No moves were left, so a shuffle was spent.',
  thawed: 'Shuffled, and some ice had to thaw.',
  moved: 'Shuffled, and some tiles had to move.',
  lowTime: 'Time is running out!',
  overtime: 'No clock now, and no ranking.',
};

export const declined = {
  'no-hints': 'No hints left.',
  'no-shuffles': 'No shuffles left.',
  'cannot-hint': 'The hint could not be worked out. Please try again.',
  'cannot-shuffle': 'No shuffle could make this board winnable.',
  'cannot-rewind': 'No earlier position is known to win. Try a shuffle.',
};

export const spoken = {
  selected: (face: string): string => `${face} selected.`,
  deselected: 'Selection cleared.',
  cleared: (face: string, left: string): string => `${face} cleared, ${left}.`,
  hint: (face: string, first: string, second: string): string =>
    `Hint: ${face} at ${first} and at ${second}.`,
  undone: 'Move taken back.',
};

/** By what the player sees, which differs from the drift's name on a transposed board. */
export const drifts = {
  none: 'Tiles stay put',
  down: 'Tiles fall down',
  up: 'Tiles float up',
  left: 'Tiles slide left',
  right: 'Tiles slide right',
  'split-x': 'Tiles part left and right',
  'split-y': 'Tiles part up and down',
  'join-x': 'Left and right close in',
  'join-y': 'Top and bottom close in',
  'shear-x': 'Top slides left, bottom right',
  'shear-y': 'Left falls, right rises',
  'shear-x-turned': 'Left rises, right falls',
  'shear-y-turned': 'Top slides right, bottom left',
  outward: 'Tiles spread to the corners',
  inward: 'Tiles gather in the centre',
};

export const asks = {
  lastShuffle: {
    title: 'Spend the last shuffle?',
    detail: 'Without one, a board with no moves ends the game.',
    confirm: 'Yes, shuffle',
  },
  giveUp: {
    title: 'Give up this game?',
    detail: 'It ends here, and cannot be resumed.',
    confirm: 'Yes, give up',
  },
  restart: 'Restart this deal',
};

export const outcomes = {
  won: 'You win!',
  cleared: 'Board cleared!',
  time: 'Time is up',
  dead: 'No moves and no shuffles left',
  'gave-up': 'You gave up',
};

export const ending = {
  timeBonus: 'Time bonus',
  best: 'Best',
  nextStage: 'Next stage',
  nextBoard: 'Next board',
  overtime: 'Finish without the clock',
  unranked: 'Finished after the time, so this board is unranked.',
  helped: 'Played with hints, so it sets no record.',
  stage: 'Stage',
};

export const animals = { size: 'Board', '12x7': '12×7', '8x6': '8×6, big tiles' };

export const aids = {
  lightTwins: 'Light up tiles like the selected one',
  warnWhenLost: 'Warn as soon as a board is lost',
};
