import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Replay } from '../../../src/modes/challenge/replay.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function stepAfter(replay, ms) {
  vi.advanceTimersByTime(ms);
  return replay.step.value;
}

test('it keeps the sender’s pace, at any speed, and skips a long think', () => {
  const replay = new Replay([1000, 3500, 5500, 3_600_000], signal(true));
  expect([999, 1, 2499, 1].map((ms) => stepAfter(replay, ms))).toEqual([0, 1, 1, 2]);
  replay.changeSpeed();
  expect([999, 1, 2499, 1].map((ms) => stepAfter(replay, ms))).toEqual([2, 3, 3, 4]);
  expect(vi.getTimerCount()).toBe(0);
  replay.toggle();
  expect([0, 500].map((ms) => stepAfter(replay, ms))).toEqual([0, 1]);
});

test('no timer runs while it is paused, hidden or closed', () => {
  const watched = signal(true);
  const replay = new Replay([1000, 2000], watched);
  const changes = [
    () => replay.toggle(),
    () => replay.toggle(),
    () => (watched.value = false),
    () => (watched.value = true),
    () => replay.close(),
  ];
  const timers = changes.map((change) => {
    change();
    return vi.getTimerCount();
  });
  expect(timers).toEqual([0, 1, 0, 1, 0]);
});
