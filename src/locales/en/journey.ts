import { goalLine, pluralIn } from '../wording.ts';

const plural = pluralIn('en');

export const journey = {
  chapters: {
    meadow: { name: 'Spring Meadow', intro: 'Link two twins by a path that turns twice at most.' },
    garden: { name: 'Blossom Garden', intro: 'Boards take shapes, and links can cut through the gaps.' },
    desert: { name: 'Stone Desert', intro: 'Stones never move, and no link can cross one.' },
    wood: { name: 'Autumn Wood', intro: 'After each pair, tiles fall or rise to fill the gaps.' },
    bay: { name: 'Windy Bay', intro: 'After each pair, the wind blows the tiles sideways.' },
    peaks: { name: 'Frozen Peaks', intro: 'To thaw a frozen tile, clear a tile next to it.' },
    valley: { name: 'Split Valley', intro: 'After each pair, tiles move away from the middle.' },
    hill: { name: 'Midnight Hill', intro: 'Beat the clock. Marked tiles give time, hints or shuffles.' },
    fair: { name: 'Lantern Fair', intro: 'After each pair, tiles crowd towards the middle.' },
    castle: { name: 'Dragon Castle', intro: 'Stones, ice, drifts and the clock, all together.' },
  },
  lessons: {
    straight: 'Tap two twins. A straight line links them.',
    corner: 'A link can turn a corner through empty space.',
    outside: 'A link can turn twice, even around the outside.',
  },
  goals: {
    clear: 'Clear the board',
    unaided: 'No hint, shuffle or undo',
    quick: (time: string): string => `Finish within ${time}`,
    line: (time: string): string => goalLine('Clear', 'No help', `In ${time}`),
    par: (time: string): string => `Goal ${time}`,
    parLeft: (time: string): string => `Goal ${time} left`,
    count: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
    missed: ', missed',
  },
  map: {
    chapter: (number: number): string => `Chapter ${number}`,
    play: (number: number): string => `Play level ${number}`,
    locked: 'locked',
    stars: (stars: number, all: number): string => `${stars} of ${all} stars`,
  },
  play: {
    bonuses: 'Clear a marked tile to win what it shows.',
    next: 'Next level',
    nextChapter: (name: string): string => `Next: ${name}`,
    restart: 'Start over',
    again: 'Try again',
    map: 'Map',
  },
  arrival: {
    title: 'The Journey is complete!',
    some: (stars: number, all: number): string =>
      `You hold ${stars} of ${all} stars. The rest wait on the map.`,
    all: (all: number): string => `All ${all} stars are yours.`,
  },
  closed: {
    lockedTitle: (number: number): string => `Level ${number} is locked`,
    locked: (current: number): string => `Levels open in order, and you have reached level ${current}.`,
    missingTitle: 'No such level',
    missing: (count: number): string => `The Journey has levels 1 to ${count}.`,
  },
  records: {
    cleared: 'Levels',
    stars: 'Stars',
    perfect: 'Perfect',
    recent: 'Recent stars',
    levels: 'Best on each level',
  },
};
