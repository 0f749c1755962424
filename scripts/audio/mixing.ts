import { RATE } from './instruments.ts';

/** Seconds between the echoes of the room. No two share a rhythm, so they blur instead of ringing. */
const WALLS = [0.0297, 0.0331, 0.0371, 0.0411, 0.0437, 0.0479];
const SCATTER = [0.0051, 0.0126, 0.0017];
/** The share of the treble that survives each wall. */
const BRIGHTNESS = 0.55;

export function mixInto(track: Float32Array, sound: Float32Array, time: number, level: number): void {
  const start = Math.round(time * RATE);
  const length = Math.min(sound.length, track.length - start);
  for (let at = 0; at < length; at++) track[start + at] += level * sound[at];
}

/** A Schroeder reverberator, which dies away by 60 dB in `seconds`. */
export function inRoom(dry: Float32Array, seconds: number, level: number): Float32Array {
  const wet = new Float32Array(dry.length);
  for (const wall of WALLS) {
    const line = new Float32Array(Math.round(wall * RATE));
    const keep = 0.001 ** (wall / seconds);
    let dulled = 0;
    for (let at = 0; at < dry.length; at++) {
      const slot = at % line.length;
      dulled += BRIGHTNESS * (line[slot] - dulled);
      wet[at] += dulled / WALLS.length;
      line[slot] = dry[at] + keep * dulled;
    }
  }
  for (const delay of SCATTER) {
    const line = new Float32Array(Math.round(delay * RATE));
    for (let at = 0; at < wet.length; at++) {
      const slot = at % line.length;
      const entering = wet[at] + 0.6 * line[slot];
      wet[at] = line[slot] - 0.6 * entering;
      line[slot] = entering;
    }
  }
  return dry.map((sample, at) => sample + level * wet[at]);
}

export function withPeak(samples: Float32Array, peak: number): Float32Array {
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}
