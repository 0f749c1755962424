import { createRandom } from '../../src/engine/random.ts';

export const RATE = 32_000;

/** One sine of a struck or plucked body: its multiple of the pitch, and the seconds it takes to fall to 1/e. */
interface Overtone {
  ratio: number;
  level: number;
  decay: number;
}

export interface Instrument {
  /** Seconds. A slower rise sounds like a softer finger or mallet. */
  attack: number;
  /** The seconds in which a note rises to its pitch from an octave below. */
  swoop?: number;
  overtones: Overtone[];
}

/** Highest overtone kept, in hertz: more is only glare on a phone's speaker. */
const CEILING = 9000;

export const ZITHER = pluckedString({ pluckedAt: 0.14, falloff: 1.5, sustain: 1.3, attack: 0.003 });
export const HARP = pluckedString({ pluckedAt: 0.22, falloff: 1.45, sustain: 1.5, attack: 0.007 });

export const MARIMBA: Instrument = {
  attack: 0.003,
  overtones: [
    { ratio: 1, level: 1, decay: 0.13 },
    { ratio: 2, level: 0.12, decay: 0.07 },
    { ratio: 4, level: 0.2, decay: 0.035 },
  ],
};

export const WOODBLOCK: Instrument = {
  attack: 0.0015,
  overtones: [
    { ratio: 1, level: 1, decay: 0.022 },
    { ratio: 1.58, level: 0.3, decay: 0.011 },
    { ratio: 2.76, level: 0.18, decay: 0.006 },
  ],
};

export const CHIME: Instrument = {
  attack: 0.004,
  overtones: [
    { ratio: 1, level: 1, decay: 0.3 },
    { ratio: 2, level: 0.2, decay: 0.16 },
    { ratio: 3.01, level: 0.06, decay: 0.08 },
  ],
};

/** Thin ice, or glass: overtones that are no harmonics, and die at once. */
export const ICE: Instrument = {
  attack: 0.0005,
  overtones: [
    { ratio: 1, level: 1, decay: 0.035 },
    { ratio: 1.47, level: 0.7, decay: 0.025 },
    { ratio: 2.32, level: 0.6, decay: 0.018 },
    { ratio: 3.1, level: 0.4, decay: 0.01 },
  ],
};

/** A short pure note that swoops up: a bubble when it is low, and a chick when it is high. */
export const WHISTLE: Instrument = {
  attack: 0.006,
  swoop: 0.06,
  overtones: [
    { ratio: 1, level: 1, decay: 0.035 },
    { ratio: 2, level: 0.1, decay: 0.02 },
  ],
};

/** A real string: the place of the pluck shapes its overtones, and the high ones run sharp and die first. */
function pluckedString(build: {
  pluckedAt: number;
  falloff: number;
  sustain: number;
  attack: number;
}): Instrument {
  const overtones = Array.from({ length: 14 }, (_, index) => {
    const order = index + 1;
    return {
      ratio: order * Math.sqrt(1 + 0.00008 * (order ** 2 - 1)),
      level: Math.sin(Math.PI * order * build.pluckedAt) / order ** build.falloff,
      decay: build.sustain / order ** 0.85,
    };
  });
  return { attack: build.attack, overtones };
}

/** One note, damped smoothly over the last third of `seconds`. */
export function strike(
  { attack, swoop, overtones }: Instrument,
  hertz: number,
  seconds: number,
): Float32Array {
  const samples = silence(seconds);
  for (const { ratio, level, decay } of overtones) {
    if (ratio * hertz > CEILING) continue;
    // A decaying sine by recurrence, which is many times faster than calling Math.sin.
    const turn = (2 * Math.PI * ratio * hertz) / RATE;
    const keep = Math.exp(-1 / (decay * RATE));
    const swing = 2 * keep * Math.cos(turn);
    let before = 0;
    let now = level * Math.sin(turn);
    for (let at = 1; at < samples.length; at++) {
      samples[at] += now;
      const next = swing * now - keep * keep * before;
      before = now;
      now = next;
    }
  }
  const note = swoop ? bend(samples, (time) => -12 * Math.max(0, 1 - time / swoop)) : samples;
  return fade(note, attack, seconds / 3);
}

/** Presses the string behind the bridge, as a zither player does. `semitones` is a function of seconds. */
export function bend(note: Float32Array, semitones: (time: number) => number): Float32Array {
  const bent = new Float32Array(note.length);
  for (let at = 0, from = 0; at < bent.length && from < note.length - 1; at++) {
    const whole = Math.floor(from);
    bent[at] = note[whole] + (from - whole) * (note[whole + 1] - note[whole]);
    from += 2 ** (semitones(at / RATE) / 12);
  }
  return bent;
}

/** Wood brushing over wood: noise, with little above `hertz`, that swells and dies. */
export function brush(hertz: number, seconds: number): Float32Array {
  const random = createRandom(hertz);
  const follow = 1 - Math.exp((-2 * Math.PI * hertz) / RATE);
  let once = 0;
  let twice = 0;
  const noise = silence(seconds).map(() => {
    once += follow * (random(2001) / 1000 - 1 - once);
    twice += follow * (once - twice);
    return twice;
  });
  return fade(noise, seconds / 3, seconds / 2);
}

export function silence(seconds: number): Float32Array {
  return new Float32Array(Math.round(seconds * RATE));
}

/** Eases both ends to zero, in place. */
export function fade(samples: Float32Array, inSeconds: number, outSeconds: number): Float32Array {
  const ease = (share: number): number => Math.sin((share * Math.PI) / 2) ** 2;
  const rise = inSeconds * RATE;
  const fall = outSeconds * RATE;
  for (let at = 0; at < rise; at++) samples[at] *= ease(at / rise);
  for (let at = 0; at < fall; at++) samples[samples.length - 1 - at] *= ease(at / fall);
  return samples;
}
