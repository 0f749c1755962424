import { pluralIn } from '../wording.ts';

const plural = pluralIn('en');

export const stops = {
  help: 'Each chapter has two side stops, which you may skip. In Rescue, clear the tiles under a chick until it reaches its nest. In Memory the tiles lie face down until you tap them, and twins still need a path. In Rush, small boards follow one another against one clock, and every pair adds seconds.',
  intros: {
    rescue: 'Clear the tiles under a chick to bring it down.',
    memory: 'Turn up two tiles. Twins that link are cleared.',
    rush: 'Every pair adds time. Clear all the boards!',
  },
  rescue: {
    chick: { up: 'chick', down: 'chick, in its nest' },
    goal: (chicks: number): string =>
      plural(chicks, { one: 'Bring the chick down', other: 'Bring every chick down' }),
    par: (pairs: number): string => `Use ${pairs} pairs at most`,
    pairs: (pairs: number): string => plural(pairs, { one: '# pair used', other: '# pairs used' }),
    landed: (down: number, all: number): string => `A chick has landed: ${down} of ${all}.`,
    won: (chicks: number): string =>
      plural(chicks, { one: 'The chick is home!', other: 'The chicks are home!' }),
    short: (tiles: number): string =>
      plural(tiles, { one: 'Only # tile was left in the way!', other: '# tiles were left in the way' }),
  },
  memory: {
    faceDown: 'face down',
    goal: 'Find every pair',
    par: (misses: number): string => `Miss ${misses} times at most`,
    misses: (misses: number): string => plural(misses, { one: '# miss', other: '# misses' }),
    mismatch: (face: string): string => `${face}: not a pair.`,
    won: 'What a memory!',
  },
  rush: {
    goal: (boards: number): string => `Clear all ${boards} boards`,
    par: (seconds: number): string => `Finish with ${seconds} seconds left`,
    board: (number: number, all: number): string => `Board ${number} of ${all}`,
    gain: (seconds: number): string => `+${seconds} s`,
    spare: (seconds: number): string =>
      plural(seconds, { one: '# second to spare', other: '# seconds to spare' }),
    won: 'You beat the clock!',
    finished: 'Every board cleared!',
    short: (boards: number, all: number): string => `${boards} of ${all} boards cleared`,
  },
};
