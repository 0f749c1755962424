// How a challenge or a gift is wrapped for a link.
import { checksum, fromBase64, toBase64 } from '../platform/backup/pieces.ts';

/** Of a whole link. Longer ones do not survive every messenger. */
export const MOST_CHARACTERS = 16_000;

const VERSION = 1;
const RADIX = 36;
const LENGTH_DIGITS = 3;
const HEAD = 1 + LENGTH_DIGITS;
const CHECKSUM_DIGITS = 7;

export type Flaw = 'cut-off' | 'corrupted' | 'oversized' | 'newer' | 'illegal';

/** Version, length, bytes, checksum. The length tells a cut from other damage. */
export function seal(bytes: Uint8Array, version = VERSION): string {
  const body = toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = digits(version, 1) + digits(HEAD + body.length + CHECKSUM_DIGITS, LENGTH_DIGITS) + body;
  return text + checksumOf(text);
}

/** Gives what `read` makes of the code that a text begins with. Bytes at which it throws are illegal. */
export function openCode<Content>(
  text: string,
  read: (bytes: Uint8Array, code: string) => Content,
  version = VERSION,
): Content | { flaw: Flaw } {
  const code = intactCode(text);
  if (typeof code !== 'string') return code;
  // Only in an intact code is the version known to be more than a slip.
  if (Number.parseInt(code[0], RADIX) > version) return { flaw: 'newer' };
  try {
    return read(unseal(code), code);
  } catch {
    return { flaw: 'illegal' };
  }
}

/** The sealed part of a text. Punctuation that a message has left stuck to its end is no damage. */
function intactCode(text: string): string | { flaw: Flaw } {
  if (text.length > MOST_CHARACTERS) return { flaw: 'oversized' };
  if (text.length < HEAD) return { flaw: 'cut-off' };
  const length = statedLength(text);
  if (!(length <= MOST_CHARACTERS)) return { flaw: 'corrupted' };
  if (text.length < length) return { flaw: 'cut-off' };
  const code = text.slice(0, length);
  const whole = code.slice(-CHECKSUM_DIGITS) === checksumOf(code.slice(0, -CHECKSUM_DIGITS));
  return whole && !/^\w/.test(text.slice(length)) ? code : { flaw: 'corrupted' };
}

/** The bytes of an intact code. */
export function unseal(code: string): Uint8Array {
  return fromBase64(code.slice(HEAD, -CHECKSUM_DIGITS).replaceAll('-', '+').replaceAll('_', '/'));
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
