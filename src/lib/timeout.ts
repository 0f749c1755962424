/** As `AbortSignal.timeout`, which needs Chrome 103. */
export function timeoutSignal(ms: number): AbortSignal {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), ms);
  return stop.signal;
}
