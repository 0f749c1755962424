/** The pentatonic scale of the tune, in semitones, so a combo never clashes with the music. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const AUDIBLE = 0.003;

export function playbackRate(step: number): number {
  const degree = Math.min(Math.max(Math.floor(step) || 0, 0), SCALE.length - 1);
  return 2 ** (SCALE[degree] / 12);
}

/** Squared, because the ear hears a linear slider do nearly all its work at the quiet end. */
export function loudness(volume: number): number {
  return Math.min(Math.max(volume || 0, 0), 1) ** 2;
}

/** The seconds of silence that decoding put in front, which would make every tap sound late. */
export function leadingSilence(samples: Float32Array, rate: number): number {
  const first = samples.findIndex((sample) => Math.abs(sample) > AUDIBLE);
  return Math.max(first, 0) / rate;
}
