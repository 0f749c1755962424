/** The bytes at `offset` as Latin-1 text; shorter if the file ends first. */
export function textAt(file: DataView, offset: number, length: number): string {
  return String.fromCharCode(...bytesOf(file).subarray(offset, offset + length));
}

export function bytesOf(file: DataView): Uint8Array {
  return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
}
