// How a challenge or a gift is wrapped for a link.
import { checksum, toBase64 } from '../platform/backup/pieces.ts';

/** Of a whole link. Longer ones do not survive every messenger. */
export const MOST_CHARACTERS = 16_000;

const VERSION = 1;
const RADIX = 36;
const LENGTH_DIGITS = 3;
const HEAD = 1 + LENGTH_DIGITS;
const CHECKSUM_DIGITS = 7;

export type Flaw = 'cut-off' | 'corrupted' | 'oversized' | 'newer' | 'illegal';

export class CodeError extends Error {
  override readonly name = 'CodeError';

  constructor(readonly flaw: Flaw) {
    super(`The code is ${flaw}.`);
  }
}

/** Version, length, bytes, checksum. The length tells a cut from other damage. */
export function seal(bytes: Uint8Array, version = VERSION): string {
  const body = toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = digits(version, 1) + digits(HEAD + body.length + CHECKSUM_DIGITS, LENGTH_DIGITS) + body;
  return text + checksumOf(text);
}

/** The sealed part of a text. Punctuation that a message has left stuck to its end is no damage. */
export function intactCode(text: string): string | { flaw: Flaw } {
  if (text.length > MOST_CHARACTERS) return { flaw: 'oversized' };
  if (text.length < HEAD) return { flaw: 'cut-off' };
  const length = statedLength(text);
  if (!(length <= MOST_CHARACTERS)) return { flaw: 'corrupted' };
  if (text.length < length) return { flaw: 'cut-off' };
  const code = text.slice(0, length);
  const whole = code.slice(-CHECKSUM_DIGITS) === checksumOf(code.slice(0, -CHECKSUM_DIGITS));
  return whole && !/^\w/.test(text.slice(length)) ? code : { flaw: 'corrupted' };
}

/** The bytes of an intact code. Only now is its version known to be more than a slip. */
export function unseal(code: string, version = VERSION): Uint8Array {
  if (Number.parseInt(code[0], RADIX) > version) throw new CodeError('newer');
  return fromBase64(code.slice(HEAD, -CHECKSUM_DIGITS).replaceAll('-', '+').replaceAll('_', '/'));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** Tells one code from another. */
export function idOf(code: string): string {
  return code.slice(-CHECKSUM_DIGITS);
}

/** As much of a text as its code says that it is long, for when the words after it have been run into it. */
export function codeAtStartOf(text: string): string {
  return text.slice(0, statedLength(text));
}

function statedLength(text: string): number {
  return Number.parseInt(text.slice(1, HEAD), RADIX);
}

export function checksumOf(text: string): string {
  return digits(checksum(new TextEncoder().encode(text)), CHECKSUM_DIGITS);
}

function digits(value: number, count: number): string {
  return value.toString(RADIX).padStart(count, '0');
}
