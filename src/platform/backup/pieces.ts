import * as v from 'valibot';

/** Small enough to encode or decode within a frame or two. */
const PIECE_BYTES = 384 * 1024;
const CALL_BYTES = 8192;

const encodedSchema = v.object({ of: v.string(), checksum: v.number(), base64: v.string() });

export interface Piece {
  of: string;
  bytes: Uint8Array;
}

/** The JSON text of each piece of a buffer, in order. */
export function* encodePieces(of: string, buffer: ArrayBuffer): Generator<string> {
  const whole = new Uint8Array(buffer);
  for (let start = 0; start < whole.length; start += PIECE_BYTES) {
    const bytes = whole.subarray(start, start + PIECE_BYTES);
    yield `{"of":${JSON.stringify(of)},"checksum":${checksum(bytes)},"base64":"${toBase64(bytes)}"}`;
  }
}

/** Gives undefined for anything but an intact piece. */
export function decodePiece(record: unknown): Piece | undefined {
  if (!v.is(encodedSchema, record)) return undefined;
  try {
    const bytes = fromBase64(record.base64);
    return checksum(bytes) === record.checksum ? { of: record.of, bytes } : undefined;
  } catch {
    return undefined;
  }
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CALL_BYTES) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CALL_BYTES));
  }
  return btoa(binary);
}

/** 32-bit FNV-1a. `crypto.subtle` is missing on an insecure origin. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ bytes[index], 0x01000193);
  return hash >>> 0;
}
