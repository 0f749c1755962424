import { pluralIn } from '../wording.ts';

const plural = pluralIn('en');

export const scores = {
  page: {
    modes: 'Modes',
    empty: 'No results yet. Finish a game to see it here.',
    play: 'Play now',
    nameless: 'Player',
    unnamed: (score: string): string => `Your last run: ${score} points`,
    older: 'Show older',
    unranked: 'Unranked games',
    family: 'Everyone',
    wins: (count: number): string => plural(count, { one: '# win', other: '# wins' }),
  },
  chart: {
    scores: 'Recent scores',
    times: 'Recent times',
    best: (value: string): string => `Best ${value}`,
    latest: (value: string): string => `Latest ${value}`,
    helped: (value: string): string => `${value}, with hints`,
    withHints: 'With hints',
  },
  help: {
    none: 'No help',
    hints: (count: number): string => plural(count, { one: '# hint', other: '# hints' }),
    shuffles: (count: number): string => plural(count, { one: '# shuffle', other: '# shuffles' }),
    undos: (count: number): string => plural(count, { one: '# undo', other: '# undos' }),
  },
};
