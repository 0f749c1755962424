/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const WORD = 2 ** 32;

/**
 * A counter passed through an integer hash, so a seed gives the same numbers on every device.
 * Daily puzzles rest on this sequence: it must never change.
 */
export function createRandom(seed: number): Random {
  let counter = mix(seed ^ mix(Math.floor(seed / WORD)));
  return (bound) => {
    // Draws past the last whole multiple of `bound` would favour small numbers.
    const limit = WORD - (WORD % bound);
    for (;;) {
      counter = (counter + 0x9e3779b9) | 0;
      const word = mix(counter);
      if (word >= limit) continue;
      return word % bound;
    }
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}

function mix(value: number): number {
  let word = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}
