import { plural } from './plural.ts';

export const page = {
  modes: 'Modes',
  empty: 'No results yet. Finish a game to see it here.',
  play: 'Play now',
  nameless: 'Player',
  older: 'Show older',
  wins: (count: number): string => plural(count, 'win'),
};

export const chart = {
  scores: 'Recent scores',
  times: 'Recent times',
  best: (value: string): string => `Best ${value}`,
  latest: (value: string): string => `Latest ${value}`,
};

export const help = {
  none: 'No help',
  hints: (count: number): string => plural(count, 'hint'),
  shuffles: (count: number): string => plural(count, 'shuffle'),
  undos: (count: number): string => plural(count, 'undo'),
};
