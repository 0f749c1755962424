const MORE = 128;
const MOST_BYTES = 6;

/** Seven bits to a byte, the lowest first, so that a cell or a short wait takes a single byte. */
export function pack(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (let number of numbers) {
    for (; number >= MORE; number = Math.floor(number / MORE)) bytes.push(MORE + (number % MORE));
    bytes.push(number);
  }
  return Uint8Array.from(bytes);
}

export function spell(text: string): number[] {
  const points = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return [points.length, ...points];
}

/** Reads packed numbers in turn, and throws where they run out. */
export class Numbers {
  private next = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.next === this.bytes.length;
  }

  one(): number {
    let number = 0;
    for (let place = 0; place < MOST_BYTES && !this.done; place++) {
      const byte = this.bytes[this.next++];
      number += (byte % MORE) * MORE ** place;
      if (byte < MORE) return number;
    }
    throw new RangeError('A number has no end.');
  }

  /** One at a time, so that a false count allocates nothing. */
  many(count: number): number[] {
    const numbers: number[] = [];
    while (numbers.length < count) numbers.push(this.one());
    return numbers;
  }

  text(): string {
    return String.fromCodePoint(...this.many(this.one()));
  }
}
