import { plural } from './plural.ts';

export const common = {
  name: 'Lianlian',
  back: 'Back',
  home: 'Home',
  close: 'Close',
  cancel: 'Cancel',
  scores: 'Scores',
  settings: 'Settings',
  help: 'Help',
  about: 'About',
  install: 'Install',
  loading: 'Loading…',
  fewer: (what: string): string => `Fewer: ${what}`,
  more: (what: string): string => `More: ${what}`,
};

export const home = {
  play: 'Play',
  firstGame: 'Link the matching tiles',
  continue: 'Continue',
  modes: 'Games',
  streak: (days: number): string => `${days}-day streak`,
};

export const modes = {
  classic: { name: 'Classic', caption: 'Beat the clock' },
  animals: { name: 'Animals', caption: 'No hurry at all' },
  arcade: { name: 'Arcade', caption: '13 shifting stages' },
  journey: { name: 'Journey', caption: '120 levels' },
  daily: { name: 'Daily', caption: 'New every day' },
  slide: { name: 'Slide', caption: 'Your own photo' },
  free: { name: 'Free play', caption: 'Your own rules' },
  duel: { name: 'Duel', caption: 'Two on one tablet' },
  challenge: { name: 'Challenge', caption: 'Open a challenge' },
};

export const levels = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const game = {
  level: 'Level',
  levelNumber: (number: number): string => `Level ${number}`,
  stage: (number: number): string => `Stage ${number}`,
  score: 'Score',
  time: 'Time',
  timeLeft: 'Time left',
  pairsLeft: (count: number): string => `${plural(count, 'pair')} left`,
  piecesLeft: (count: number): string => `${plural(count, 'piece')} to place`,
  hint: 'Hint',
  shuffle: 'Shuffle',
  undo: 'Undo',
  redo: 'Redo',
  pause: 'Pause',
  left: (count: number): string => (count === 0 ? 'none left' : `${count} left`),
  paused: 'Paused',
  resume: 'Resume',
  giveUp: 'Give up',
  exit: 'Exit',
  playAgain: 'Play again',
  newRecord: 'New record!',
  leaderboard: 'Leaderboard',
  stageRecord: 'Record of stages',
  yourName: 'Your name',
  saveName: 'Save',
  nameSaved: 'Saved',
  hints: 'Hints',
  shuffles: 'Shuffles',
  undos: 'Undos',
  startOver: {
    title: 'Start a new game?',
    detail: 'The game in progress will end.',
    confirm: 'Yes, start anew',
  },
};

export const sound = {
  title: 'Sound',
  music: 'Music',
  effects: 'Effects',
  musicVolume: 'Music volume',
  effectsVolume: 'Effects volume',
};

export const notices = {
  offline: 'Ready to play offline.',
  update: 'A new version is ready.',
  updateNow: 'Update',
  overtaken: 'This game has moved on in another window, and continues from there.',
};

export const trouble = {
  cause: {
    refused: 'This browser refuses storage.',
    full: 'Storage is full.',
    newer: 'Your data comes from a newer version; please update.',
  },
  unsaved: {
    game: 'This game is not being saved.',
    result: 'This result is not being saved.',
    settings: 'Settings are not being saved.',
    media: 'Pictures and music are not being saved.',
    everything: 'Games, scores and settings are not being saved.',
  },
  damaged: 'A damaged record was set aside. Everything else is safe.',
};

export const problem = {
  title: 'Something went wrong',
  crashed: 'This screen could not be shown. Your games and scores are safe.',
  unknownRoute: 'There is no page at this address.',
  retry: 'Try again',
};
