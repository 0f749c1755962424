// Chooses the colour under each picture of a set, so that the most alike faces get the most different ones.
import { createRandom } from '../../src/engine/random.ts';
import { apart, emblemOf, type Glance, glanceAt, melting } from './glance.ts';

export const IVORY = '#fffaf0';

/** Light enough for a dark outline to show. Pale blue is left to the ice. */
export const PALETTE = [
  IVORY,

  '#ffe98a',
  '#ffc77d',
  '#ffb3a7',
  '#ffc9e3',
  '#e2c4ff',
  '#b7c2ff',
  '#8fe8dc',
  '#b6eb9a',
  '#e3f59a',

  '#ffd43b',
  '#ffa04d',
  '#ff8a80',
  '#f58fbf',
  '#bd8cf2',
  '#8b95f7',
  '#62aef7',
  '#45cbd9',
  '#5fcf8f',
  '#a0d94a',
];

export interface Subject {
  drawing: string;
  /** Where it is not to be chosen. */
  ground?: string;
}

const SEED = 1;
const ROUNDS = 400;
/** How many faces each round gives a ground at random, before it mends what it can. */
const SHAKEN = 4;
/** The distance that two faces should keep on a board of fifteen. Boards with fewer can keep more. */
const WANTED = 17;
/** What share of that is wanted without red and green. */
const RED_GREEN = 0.93;
/** High, so that the closest pairs outweigh all the others. */
const STEEPNESS = 10;
/** No pictured set is longer, and few boards are. */
const USUAL_FACES = 36;
/** The least cost of two faces on one ground. */
const SHARED = 1.5;
/** A picture melts as badly as a close pair at this share. */
const MELTED = 0.25;

/** A ground for each face, in order. A board takes the first so many, so the first are kept furthest apart. */
export function chooseGrounds(subjects: readonly Subject[]): string[] {
  const options = subjects.flatMap(({ drawing, ground }, face) => {
    const emblem = emblemOf(drawing);
    return (ground ? [ground] : PALETTE).map(
      (colour): Option => ({
        face,
        ground: colour,
        glance: glanceAt(emblem, colour),
        cost: weightOf(face) * (melting(emblem, colour) / MELTED) ** 5,
      }),
    );
  });
  return search(options, subjects.length).map(({ ground }) => ground);
}

/** One face on one ground. */
interface Option {
  face: number;
  ground: string;
  glance: Glance;
  cost: number;
}

function weightOf(face: number): number {
  return face < USUAL_FACES ? 1 : 0.02;
}

/** The cost of two tiles lying on one board. The smallest board that has both sets how much is asked of them. */
function clash(a: Option, b: Option): number {
  if (a.face === b.face) return 0;
  const last = Math.max(a.face, b.face);
  const faces = Math.max(8, last + 1);
  const wanted = WANTED * (15 / faces) ** 0.22;
  const [full, redGreen] = [0, 1].map((sight) => Math.max(1, apart(a.glance[sight], b.glance[sight])));
  const alike = (wanted / full) ** STEEPNESS + ((wanted * RED_GREEN) / redGreen) ** STEEPNESS;
  // A ground of its own is a face's quickest sign, for as long as there are grounds to spare.
  const shared = a.ground === b.ground ? SHARED + (PALETTE.length / faces) ** 6 : 0;
  return weightOf(last) * (alike + shared);
}

/** Iterated local search: shake a few faces, give each its best ground until none gains, and keep what is better. */
function search(options: readonly Option[], faces: number): Option[] {
  const random = createRandom(SEED);
  const clashes: Float32Array[] = [];
  const clashesOf = (option: number): Float32Array =>
    (clashes[option] ??= Float32Array.from(options, (other) => clash(options[option], other)));
  const byFace = Array.from({ length: faces }, (_, face) =>
    [...options.keys()].filter((option) => options[option].face === face),
  );
  const costOf = (option: number, beside: readonly number[]): number =>
    beside.reduce((sum, other) => sum + clashesOf(other)[option], options[option].cost);
  // Each clash is met from both its sides, so a face's own cost is counted twice too.
  const totalOf = (chosen: readonly number[]): number =>
    chosen.reduce((sum, option) => sum + costOf(option, chosen) + options[option].cost, 0);

  const mend = (chosen: number[]): number[] => {
    for (let gained = true; gained; ) {
      gained = false;
      for (const [face, own] of byFace.entries()) {
        const costs = own.map((option) => costOf(option, chosen));
        const least = Math.min(...costs);
        if (least >= costs[own.indexOf(chosen[face])] * 0.999) continue;
        chosen[face] = own[costs.indexOf(least)];
        gained = true;
      }
    }
    return chosen;
  };

  let best = mend(byFace.map((own) => own[random(own.length)]));
  for (let round = 0; round < ROUNDS; round++) {
    const trial = [...best];
    for (let shaken = 0; shaken < SHAKEN; shaken++) {
      const face = random(Math.min(faces, USUAL_FACES));
      trial[face] = byFace[face][random(byFace[face].length)];
    }
    if (totalOf(mend(trial)) < totalOf(best)) best = trial;
  }
  return best.map((option) => options[option]);
}
