// What the readers of each format's header share.
import type { Size } from '../../lib/geometry.ts';

export interface Measure {
  /** As shown, after any quarter turn that the file asks for. */
  readonly size?: Size;
  /** False if the file ends early. Some browsers would show the missing part as grey, and say nothing. */
  readonly whole: boolean;
}

/** The bytes at `offset` as Latin-1 text; shorter if the file ends first. */
export function textAt(file: DataView, offset: number, length: number): string {
  return String.fromCharCode(...bytesOf(file).subarray(offset, offset + length));
}

export function bytesOf(file: DataView): Uint8Array {
  return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
}
