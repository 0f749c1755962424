import { EFFECT_SECONDS, EFFECTS, type Effect, placeOf } from '../../src/platform/audio/sounds.ts';
import {
  brush,
  CHIME,
  fade,
  HARP,
  ICE,
  type Instrument,
  MARIMBA,
  silence,
  strike,
  WHISTLE,
  WOODBLOCK,
  ZITHER,
} from './instruments.ts';
import { inRoom, mixInto, withPeak } from './mixing.ts';
import { readNotes } from './notation.ts';

interface Recipe {
  /** The more often a sound is heard, the quieter it is. */
  peak: number;
  /** Seconds from one word of a part to the next. */
  step: number;
  parts: [instrument: Instrument, notes: string, level: number][];
  /** The level of a brushing noise under the first half. */
  rustle?: number;
}

/** All in the key of the tune. `clear` has only the keynote, so a combo's steps stay in the scale. */
const RECIPES: Record<Effect, Recipe> = {
  select: { peak: 0.26, step: 0, parts: [[WOODBLOCK, "1'", 1]] },
  slide: { peak: 0.26, step: 0.045, parts: [[WOODBLOCK, '. 2', 1]], rustle: 0.9 },
  clear: {
    peak: 0.4,
    step: 0.055,
    parts: [
      [MARIMBA, "1 1'", 1],
      [CHIME, ". 1'", 0.4],
      [WHISTLE, "1'", 0.6],
    ],
  },
  refuse: { peak: 0.34, step: 0.11, parts: [[MARIMBA, '6, 5,', 1]] },
  hint: { peak: 0.3, step: 0.1, parts: [[CHIME, "5 1' 2'", 1]] },
  shuffle: {
    peak: 0.32,
    step: 0.04,
    parts: [
      [WOODBLOCK, "3 6 2 1' 5 . 2' 3 6 . 1'", 1],
      [HARP, "5, 6, 1 2 3 5 6 1'", 0.45],
    ],
    rustle: 0.7,
  },
  'low-time': { peak: 0.34, step: 0.14, parts: [[WOODBLOCK, "1' 1", 1]] },
  bonus: {
    peak: 0.36,
    step: 0.06,
    parts: [
      [CHIME, "1' 3' 5' 1''", 0.7],
      [MARIMBA, "1 . 5 1'", 1],
    ],
  },
  win: {
    peak: 0.5,
    step: 0.09,
    parts: [
      [ZITHER, "1 2 3 5 6 - 5 6 1'", 1],
      [HARP, '1, . . . 5, . . . 1, 3 5', 0.6],
      [CHIME, ". . . . . . . . 1' . 3' . 5' . 1''", 0.22],
    ],
  },
  lose: {
    peak: 0.36,
    step: 0.22,
    parts: [
      [ZITHER, '3 2 1 6,', 1],
      [HARP, '. . . 6,, 3,', 0.6],
    ],
  },
  star: {
    peak: 0.42,
    step: 0.05,
    parts: [
      [MARIMBA, "1 1'", 1],
      [CHIME, "1' 5' 1''", 0.6],
    ],
  },
  piece: {
    peak: 0.38,
    step: 0.06,
    parts: [
      [WOODBLOCK, '5 1', 1],
      [HARP, ". 1 5 1'", 0.6],
    ],
  },
  chirp: { peak: 0.28, step: 0.055, parts: [[WHISTLE, "5'' . 6''", 1]] },
  crack: {
    peak: 0.32,
    step: 0.022,
    parts: [
      [WOODBLOCK, "5' 2'", 0.9],
      [ICE, "3'' 6'' . 2'' . 1''' . . 5''", 0.7],
    ],
  },
  deal: { peak: 0.24, step: 0.036, parts: [[WOODBLOCK, "3 5 2 6 3 5 1'", 1]], rustle: 0.8 },
  combo: { peak: 0.23, step: 0.045, parts: [[CHIME, "1' 5' 1''", 1]] },
};

export function renderEffect(name: Effect): Float32Array {
  const { peak, step, parts, rustle } = RECIPES[name];
  const seconds = EFFECT_SECONDS[name];
  const track = silence(seconds);
  for (const [instrument, notes, level] of parts) {
    for (const note of readNotes(notes)) {
      const time = note.step * step;
      // The opening notes are damped early, or a run would blur into a cluster.
      const ring = time < seconds / 4 ? seconds / 2 : seconds - time;
      mixInto(track, strike(instrument, note.hertz, ring), time, level);
    }
  }
  if (rustle) mixInto(track, brush(1400, seconds / 2), 0, rustle);
  return withPeak(fade(inRoom(track, seconds / 2, 0.3), 0, seconds / 4), peak);
}

export function renderEffects(): Float32Array {
  const track = silence(placeOf(EFFECTS[EFFECTS.length - 1]).end);
  for (const name of EFFECTS) mixInto(track, renderEffect(name), placeOf(name).start, 1);
  return track;
}
