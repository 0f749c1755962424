import { plural } from './plural.ts';

export const players = { fox: 'Fox', panda: 'Panda' };

export const keys = {
  fox: 'W A S D move, F picks',
  panda: 'I J K L move, H picks',
};

export const setup = {
  rules:
    'Two players race on the same board. The first to clear it wins the round, and two rounds win the match.',
  size: 'Board',
  seating: 'Seats',
  facing: 'Face to face',
  beside: 'Side by side',
  keyboard: 'On a keyboard',
  start: 'Start',
};

export const race = {
  round: (number: number): string => `Round ${number}`,
  board: (player: string): string => `${player}’s board`,
  won: (rounds: number): string => `${plural(rounds, 'round')} won`,
  ready: 'Ready',
  bothReady: 'It starts when you are both ready.',
  waiting: (player: string): string => `Waiting for ${player}…`,
  go: 'Go!',
  youWinRound: 'You win the round!',
  youWinMatch: 'You win the match!',
  takesRound: (player: string): string => `${player} wins the round`,
  takesMatch: (player: string): string => `${player} wins the match`,
  next: 'Next round',
  newMatch: 'New match',
};

export const records = {
  won: 'Matches won',
  fastest: 'Fastest round of each match',
  latest: 'Latest matches',
  fastestRound: (time: string): string => `fastest round ${time}`,
};
