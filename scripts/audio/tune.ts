import { createRandom } from '../../src/engine/random.ts';
import { LOOP } from '../../src/platform/audio/sounds.ts';
import { bend, CHIME, HARP, RATE, silence, strike, ZITHER } from './instruments.ts';
import { inRoom, mixInto, withPeak } from './mixing.ts';
import { type Note, readNotes } from './notation.ts';

/** The harp's broken chords. */
const G = '1,, 5,, 1, 3,  5, - 3, -';
const G_FLOWING = '1,, 5,, 1, 2,  3, 5, 3, 2,';
const E_MINOR = '6,, 1, 3, 5,  1, - 3, -';
const C = '4,, 1, 5, -  6, - 1, -';
const D = '5,, 2, 5, 2,  6, 5, 3, 2,';
const B_MINOR = '3,, 5,, 3, 5,  6, - 5, -';
const A_THEN_D = '2,, 6,, 2, -  5,, 2, 5, -';

/** Each bar, in eighth notes: the zither's melody, the harp, and the chimes that answer a long note. */
const BARS: [melody: string, harp: string, chimes?: string][] = [
  // A question,
  ['~3 - 5 6  5 - 3 2', G],
  ['1 - 2 3  6, - - -', E_MINOR],
  ['1 - 6, 1  2 - 3 5', C],
  ['~2 - - -  - - . .', D, ". . . .  5' . 2' ."],
  // its answer,
  ["3 - 5 6  1' - 6 5", G],
  ['~6 - 5 3  2 - 1 2', E_MINOR],
  ['3 - 2 6,  5, - 6, 2', A_THEN_D],
  ['1 - - -  - - . 5', G_FLOWING, ". . 3' 5'  1'' . . ."],
  // a climb to the high point,
  ["~6 - - 1'  2' - 1' 6", E_MINOR],
  ['5 - 6 5  3 - - 5', B_MINOR],
  ["6 - 1' 3'  ~2' - 1' 6", C],
  ['5 - - -  - - 3 2', D, ". . 6' 5'  2' . . ."],
  // and the way home.
  ['~3 - 5 6  5 - 3 2', G],
  ['1 - 2 3  ~6 - 5 3', E_MINOR],
  ['2 - 3 2  6, - 5, 6,', A_THEN_D],
  ['1 - - -  - - . .', G_FLOWING, ". . . .  5' . 3' ."],
];

const STEPS_PER_BAR = 8;
const STEP = LOOP.length / BARS.length / STEPS_PER_BAR;
/** Seconds for the last notes and the room to die away. */
const TAIL = 5;
/** Leaves room for the effects on top. */
const PEAK = 0.4;

/** The loop, with `LOOP.margin` of its other end on either side. */
export function renderTune(): Float32Array {
  const performance = inRoom(perform(), 2, 0.45);
  const length = LOOP.length * RATE;
  const loop = performance.slice(0, length);
  // What still rings at the end is heard under the beginning.
  mixInto(loop, performance.subarray(length), 0, 1);

  const margin = LOOP.margin * RATE;
  const file = silence(LOOP.length + 2 * LOOP.margin).map((_, at) => loop[(at - margin + length) % length]);
  return withPeak(file, PEAK);
}

function perform(): Float32Array {
  const track = silence(LOOP.length + TAIL);
  const random = createRandom(1);

  for (const [bar, [melody, harp, chimes]] of BARS.entries()) {
    // Each four-bar phrase swells and settles, and no hand is exactly even.
    const play = ({ step }: Note, sound: Float32Array, level: number): void => {
      const position = bar + step / STEPS_PER_BAR;
      const swell = 0.85 + 0.15 * Math.sin((Math.PI * (position % 4)) / 4);
      const accent = step % 4 === 0 ? 1 : 0.8;
      const time = position * STEPS_PER_BAR * STEP + random(14) / 1000;
      mixInto(track, sound, time, level * swell * accent * (0.92 + random(16) / 100));
    };
    for (const note of readNotes(melody)) play(note, sing(note), 1);
    for (const note of readNotes(harp)) {
      // A chord rings until the next one has begun.
      play(note, strike(HARP, note.hertz, (STEPS_PER_BAR - note.step) * STEP + 0.7), 0.28);
    }
    for (const note of readNotes(chimes ?? '.')) play(note, strike(CHIME, note.hertz, 1.5), 0.07);
  }
  return track;
}

function sing({ hertz, steps, slides }: Note): Float32Array {
  const ramp = (time: number, from: number, to: number): number =>
    Math.min(Math.max((time - from) / (to - from), 0), 1);
  const vibrato = steps > 1 ? 0.13 : 0;
  return bend(strike(ZITHER, hertz, steps * STEP + 0.7), (time) => {
    const slide = slides ? -1 - Math.cos(Math.PI * ramp(time, 0.04, 0.17)) : 0;
    return slide + vibrato * ramp(time, 0.3, 0.8) * Math.sin(2 * Math.PI * 4.8 * time);
  });
}
