// What each side stop is made from. In a drawing `#` is a tile, `*` a frozen one, `-` a stone, and `x`, `y` or `z` a chick.
import type { Drift } from '../../src/engine/link/index.ts';

export interface RescueRecipe {
  /** No stone may lie under a chick. */
  drawing: string;
  faces: number;
  /** The length of the line that a hint gives at the start. */
  pairs: number;
  /** The pairs that the third star allows beyond that. */
  slack: number;
  /** How often a player who never looks ahead should earn that star. */
  odds: number;
}

export interface MemoryRecipe {
  drawing: string;
  drift?: Drift;
  /** The misses that the third star allows, beyond the most that a perfect memory makes. */
  slack: number;
}

export interface RushRecipe {
  boards: readonly (readonly [drawing: string, drift?: Drift])[];
  seconds: number;
  perPair: number;
  /** The seconds to have left for the third star. */
  spare: number;
}

export const RESCUES: Record<string, RescueRecipe> = {
  meadow: { drawing: '..z../.###./#####/#####/#####', faces: 5, pairs: 4, slack: 3, odds: 1 },
  garden: {
    drawing: '...z.../..###../..###../.#####./#######/#######/#######',
    faces: 8,
    pairs: 7,
    slack: 4,
    odds: 0.8,
  },
  wood: { drawing: '.y..z./######/######/######/######/######', faces: 8, pairs: 9, slack: 3, odds: 0.65 },
  peaks: {
    drawing: '.y...z./.#...#./#*#.#*#/###*###/#######/#*###*#/###*###',
    faces: 9,
    pairs: 11,
    slack: 3,
    odds: 0.55,
  },
  valley: {
    drawing: '.y...z./###.###/###.###/-##.##-/#######/##-#-##/#######/-#####-',
    faces: 10,
    pairs: 13,
    slack: 3,
    odds: 0.45,
  },
  fair: {
    drawing: '...y.../.x.#.z./#######/#######/#######/#######/#######',
    faces: 10,
    pairs: 14,
    slack: 2,
    odds: 0.35,
  },
  castle: {
    drawing: '.x.y.z./###*###/#*-#-*#/#######/-#####-/#*###*#/#######',
    faces: 11,
    pairs: 16,
    slack: 1,
    odds: 0.25,
  },
};

export const MEMORIES: Record<string, MemoryRecipe> = {
  meadow: { drawing: '###/#.#/###', slack: 4 },
  desert: { drawing: '.##./#--#/#..#/#--#/.##.', slack: 4 },
  wood: { drawing: '###/###/###/###', drift: 'down', slack: 4 },
  bay: { drawing: '####/###./###./####', drift: 'left', slack: 4 },
  peaks: { drawing: '.##./#**#/#..#/#**#/####', slack: 4 },
  hill: { drawing: '####/#..#/####/#..#/####/.##.', slack: 4 },
  fair: { drawing: '.###./##.##/##.##/##.##/##.##/.###.', slack: 4 },
};

export const RUSHES: Record<string, RushRecipe> = {
  garden: {
    boards: [['###/###'], ['.#./###/###/.#.'], ['.##./####/####/.##.']],
    seconds: 50,
    perPair: 3,
    spare: 30,
  },
  desert: {
    boards: [['###/#-#/###'], ['####/#--#/####'], ['-##-/####/####/-##-'], ['####/#-##/##-#/####']],
    seconds: 35,
    perPair: 2,
    spare: 15,
  },
  bay: {
    boards: [
      ['####/####', 'left'],
      ['####/####/####', 'right'],
      ['####/####/####', 'left'],
      ['####/####/####/####', 'right'],
    ],
    seconds: 30,
    perPair: 2,
    spare: 15,
  },
  valley: {
    boards: [
      ['####/####', 'split-x'],
      ['###/###/###/###', 'split-y'],
      ['####/####/####', 'split-x'],
      ['####/####/####/####', 'split-y'],
      ['####/####/####/####', 'outward'],
    ],
    seconds: 30,
    perPair: 2,
    spare: 15,
  },
  hill: {
    boards: [
      ['.##./####/####/.##.'],
      ['####/.##./.##./####'],
      ['####/####/####/####'],
      ['..#../.###./##.##/.###./..#..'],
      ['####/####/####/####/####'],
      ['####/####/####/####/####'],
    ],
    seconds: 30,
    perPair: 2,
    spare: 15,
  },
  castle: {
    boards: [
      ['#..#/####/####/#--#'],
      ['####/#**#/####/####'],
      ['####/####/####/####', 'down'],
      ['####/#--#/####/####/####', 'left'],
      ['####/*##*/####/####/####', 'inward'],
      ['#.#.#/#####/#*-*#/#####/#####/##.##'],
    ],
    seconds: 25,
    perPair: 2,
    spare: 10,
  },
};
