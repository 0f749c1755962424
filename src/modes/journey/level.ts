import * as v from 'valibot';
import { DRIFTS } from '../../engine/link/rules.ts';
import { count } from '../../lib/formats.ts';
import { BONUSES } from '../../link/stage.ts';
import { PLACES, type Place } from '../../ui/art-names.ts';

export const LEVELS_PER_CHAPTER = 12;

/** What levels 1 to 3 teach: a link with no turn, with one, and with two round the outside. */
export const LESSONS = ['straight', 'corner', 'outside'] as const;
export type Lesson = (typeof LESSONS)[number];

const termsSchema = v.object({
  /** Drawn upright for a portrait phone: at most 9 columns and 16 rows. */
  board: v.string(),
  drift: v.picklist(DRIFTS),
  /** The figure's name, or null for a plain board. */
  shape: v.nullable(v.string()),
  /** The countdown, or null where there is none. */
  seconds: v.nullable(count),
  hints: count,
  shuffles: count,
  /** By the cell that the marked tile is dealt to. */
  bonuses: v.record(v.string(), v.picklist(BONUSES)),
  /** The seconds to beat for a star. */
  par: count,
});

/** A level as `npm run journey` writes it. */
export type LevelTerms = v.InferOutput<typeof termsSchema>;

export interface Level extends LevelTerms {
  /** From 1. */
  number: number;
  place: Place;
  lesson: Lesson | undefined;
}

/** Consecutive levels, of which the first has this number. */
export function readLevels(data: unknown, first: number): Level[] {
  return v.parse(v.array(termsSchema), data).map((terms, offset) => {
    const number = first + offset;
    const place = PLACES[Math.floor((number - 1) / LEVELS_PER_CHAPTER)];
    return { ...terms, number, place, lesson: LESSONS[number - 1] };
  });
}
