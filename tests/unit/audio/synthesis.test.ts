import { expect, test } from 'vitest';
import { renderEffect } from '../../../scripts/audio/effects.ts';
import { encodeSound } from '../../../scripts/audio/encode.ts';
import { HARP, RATE, strike } from '../../../scripts/audio/instruments.ts';
import { pitch, readNotes } from '../../../scripts/audio/notation.ts';
import { renderTune } from '../../../scripts/audio/tune.ts';
import { loudness, playbackRate } from '../../../src/platform/audio/samples.ts';
import { EFFECTS, LOOP, SOUNDS } from '../../../src/platform/audio/sounds.ts';

test('the notation gives pitches, holds, rests and slides', () => {
  expect(pitch('2')).toBeCloseTo(440, 1);
  expect(readNotes("1 - . ~1' 1,,")).toEqual([
    { hertz: 392, step: 0, steps: 2, slides: false },
    { hertz: 784, step: 3, steps: 1, slides: true },
    { hertz: 98, step: 4, steps: 1, slides: false },
  ]);
  expect(() => readNotes('1 8')).toThrow('"8" is not a note');
});

test('a string is in tune', () => {
  const secondOfNote = strike(HARP, 440, 3).subarray(RATE, 2 * RATE);
  const cycles = secondOfNote.filter((sample, at) => sample > 0 && secondOfNote[at - 1] <= 0).length;
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
});

test.each(EFFECTS)('%s begins and ends at rest', (name) => {
  const samples = renderEffect(name);
  expect(Math.abs(samples[0]) + Math.abs(samples[samples.length - 1])).toBeLessThan(0.001);
});

test('the tune lasts, never falls silent, and repeats across its margins', () => {
  const tune = renderTune();
  expect(LOOP.length).toBeGreaterThanOrEqual(45);
  expect(tune.slice(LOOP.length * RATE)).toEqual(tune.slice(0, 2 * LOOP.margin * RATE));
  for (let at = 0; at < tune.length; at += RATE / 4) {
    expect(Math.max(...tune.subarray(at, at + RATE / 4))).toBeGreaterThan(0.01);
  }
});

test('all the sounds fit in 600 kB', async () => {
  const files = await Promise.all(SOUNDS.map(encodeSound));
  expect(Buffer.concat(files).length).toBeLessThan(600_000);
});

test('odd steps and volumes stay within range', () => {
  expect([-1, Number.NaN, 0.5, 5].map(playbackRate)).toEqual([1, 1, 1, 2]);
  expect(playbackRate(Number.POSITIVE_INFINITY)).toBe(playbackRate(7));
  expect([-1, Number.NaN, 0.5, 7].map(loudness)).toEqual([0, 0, 0.25, 1]);
});
