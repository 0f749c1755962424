const MEGABYTE = 1_000_000;

/** Rounded up, so that a size over a limit is never shown as equal to it. */
export function toMegabytes(bytes: number): number {
  return Math.ceil(bytes / MEGABYTE);
}
