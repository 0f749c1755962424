import type { Drift, StoneAmount } from '../../src/engine/link/index.ts';
import type { Place } from '../../src/ui/art-names.ts';

/** The drawings in `figures.txt`. */
export const FIGURES = [
  'anchor',
  'apple',
  'bell',
  'boat',
  'butterfly',
  'cactus',
  'castle',
  'cat',
  'crown',
  'cup',
  'diamond',
  'fish',
  'flag',
  'flower',
  'ghost',
  'heart',
  'hourglass',
  'house',
  'key',
  'lantern',
  'moon',
  'mountain',
  'mushroom',
  'owl',
  'pagoda',
  'rabbit',
  'robot',
  'rocket',
  'shield',
  'snowman',
  'star',
  'tree',
  'trophy',
  'turtle',
  'umbrella',
  'vase',
] as const;
export type Figure = (typeof FIGURES)[number];

/** What a level is made of. The tuner picks the rest: the deal, and a plain board's size or a figure's faces. */
export interface Recipe {
  /** A board that is written out, to teach one thing. */
  board?: string;
  shape?: Figure;
  drift?: Drift;
  /** On a figure, any amount turns its marked cells to stone. */
  stones?: StoneAmount;
  /** The percentage of tiles that are frozen. */
  ice?: number;
  timed?: boolean;
  /** How many tiles carry a bonus. */
  marks?: number;
}

interface ChapterPlan {
  /** The careless player's looks that the chapter climbs from and to. */
  looks: readonly [number, number];
  /** Where it is not `CLIMB`. */
  climb?: readonly number[];
  levels: readonly Recipe[];
}

/** How far up its chapter's climb each level stands. The fifth and the ninth are breathers. */
export const CLIMB = [0, 0.15, 0.3, 0.45, 0.15, 0.5, 0.62, 0.75, 0.4, 0.78, 0.89, 1];

export const PLAN: Record<Place, ChapterPlan> = {
  meadow: {
    looks: [6, 56],
    climb: [0, 0, 0, 0.16, 0.08, 0.3, 0.44, 0.58, 0.34, 0.7, 0.85, 1],
    levels: [
      { board: 'AABC/DDBC/EEFF' },
      { board: '.AB./ACDB/C..D/E..F/.EF.' },
      { board: 'ABAB/CDCD/EFEF/GHGH' },
      {},
      {},
      {},
      {},
      {},
      {},
      {},
      {},
      {},
    ],
  },
  garden: {
    looks: [38, 85],
    levels: [
      { shape: 'heart' },
      { shape: 'star' },
      { shape: 'boat' },
      { shape: 'moon' },
      { shape: 'umbrella' },
      { shape: 'key' },
      { shape: 'fish' },
      { shape: 'tree' },
      { shape: 'cup' },
      { shape: 'house' },
      { shape: 'cat' },
      { shape: 'rabbit' },
    ],
  },
  desert: {
    looks: [60, 125],
    levels: [
      { stones: 'few' },
      { shape: 'mushroom', stones: 'few' },
      { stones: 'few' },
      { shape: 'apple', stones: 'few' },
      { shape: 'flower', stones: 'few' },
      { stones: 'many' },
      { shape: 'butterfly', stones: 'few' },
      { stones: 'many' },
      { shape: 'robot', stones: 'few' },
      { shape: 'ghost', stones: 'few' },
      { stones: 'many' },
      { shape: 'turtle', stones: 'few' },
    ],
  },
  wood: {
    looks: [80, 165],
    levels: [
      { drift: 'down' },
      { drift: 'down' },
      { drift: 'down', shape: 'crown' },
      { drift: 'down', stones: 'few' },
      { drift: 'down', shape: 'mountain' },
      { drift: 'up' },
      { drift: 'up', stones: 'few' },
      { drift: 'up', shape: 'shield', stones: 'few' },
      { shape: 'anchor' },
      { drift: 'down', shape: 'castle', stones: 'few' },
      { drift: 'up', stones: 'many' },
      { drift: 'down', stones: 'many' },
    ],
  },
  bay: {
    looks: [100, 205],
    levels: [
      { drift: 'left' },
      { drift: 'right' },
      { drift: 'left', shape: 'flag' },
      { drift: 'right', stones: 'few' },
      { shape: 'cactus' },
      { drift: 'shear-x' },
      { drift: 'shear-y' },
      { drift: 'left', stones: 'many' },
      { shape: 'owl' },
      { drift: 'shear-x', stones: 'few' },
      { drift: 'shear-y', stones: 'few' },
      { drift: 'right', stones: 'many' },
    ],
  },
  peaks: {
    looks: [120, 250],
    levels: [
      { ice: 8 },
      { ice: 12 },
      { ice: 20, shape: 'snowman' },
      { ice: 15, stones: 'few' },
      { ice: 25, shape: 'tree' },
      { ice: 15, drift: 'down' },
      { ice: 25, shape: 'bell' },
      { ice: 20, drift: 'left' },
      { ice: 30, shape: 'diamond' },
      { ice: 30, shape: 'lantern' },
      { ice: 20, drift: 'up', stones: 'few' },
      { ice: 30, stones: 'few' },
    ],
  },
  valley: {
    looks: [150, 300],
    levels: [
      { drift: 'split-x' },
      { drift: 'split-y' },
      { drift: 'split-x', stones: 'few' },
      { shape: 'pagoda' },
      { drift: 'split-y', shape: 'hourglass' },
      { drift: 'outward' },
      { drift: 'split-x', ice: 12 },
      { drift: 'outward', stones: 'few' },
      { shape: 'vase' },
      { drift: 'split-y', stones: 'many' },
      { drift: 'split-y', ice: 15 },
      { drift: 'outward', ice: 15 },
    ],
  },
  hill: {
    looks: [170, 345],
    levels: [
      { timed: true, marks: 2, shape: 'hourglass' },
      { timed: true, marks: 3 },
      { timed: true, marks: 3, drift: 'down' },
      { timed: true, marks: 4, stones: 'few' },
      { timed: true, marks: 6, shape: 'rocket', ice: 20 },
      { timed: true, marks: 4, drift: 'right' },
      { timed: true, marks: 4, ice: 15 },
      { timed: true, marks: 5, drift: 'split-x' },
      { timed: true, marks: 6, shape: 'lantern' },
      { timed: true, marks: 5, drift: 'shear-y' },
      { timed: true, marks: 6, drift: 'up', stones: 'few' },
      { timed: true, marks: 6, drift: 'down', ice: 15 },
    ],
  },
  fair: {
    looks: [200, 410],
    levels: [
      { drift: 'join-x' },
      { drift: 'join-y' },
      { drift: 'join-x', shape: 'vase', marks: 2 },
      { drift: 'join-y', stones: 'few' },
      { drift: 'join-x', shape: 'bell', marks: 2 },
      { drift: 'inward' },
      { drift: 'join-x', timed: true, marks: 4 },
      { drift: 'join-y', ice: 12, marks: 2 },
      { drift: 'join-x', shape: 'lantern', marks: 2 },
      { drift: 'inward', stones: 'few', marks: 2 },
      { drift: 'join-x', ice: 15, marks: 2 },
      { drift: 'inward', timed: true, marks: 6 },
    ],
  },
  castle: {
    looks: [270, 600],
    levels: [
      { shape: 'pagoda', stones: 'few', ice: 20, marks: 2 },
      { drift: 'down', stones: 'many', timed: true, marks: 4 },
      { drift: 'shear-x', ice: 20, marks: 2 },
      { drift: 'outward', stones: 'few', ice: 15, marks: 2 },
      { shape: 'vase', ice: 25, marks: 4 },
      { drift: 'left', ice: 20, timed: true, marks: 6 },
      { drift: 'join-y', stones: 'few', ice: 15, marks: 4 },
      { drift: 'shear-y', ice: 20, timed: true, marks: 6 },
      { drift: 'join-x', shape: 'trophy', stones: 'few', ice: 15, marks: 4 },
      { drift: 'up', stones: 'few', ice: 25, marks: 4 },
      { drift: 'join-x', ice: 20, timed: true, marks: 6 },
      { drift: 'inward', ice: 30, timed: true, marks: 9 },
    ],
  },
};
