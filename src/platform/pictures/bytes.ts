/** The bytes at `offset` as Latin-1 text; shorter if the file ends first. */
export function textAt(file: DataView, offset: number, length: number): string {
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return String.fromCharCode(...bytes.subarray(offset, offset + length));
}
