const STRETCH_MS = 30;

let lastBreath = 0;

/** Lets the page paint and answer taps, if it has been kept waiting. A hidden page's timers are too slow to wait for. */
export async function breathe(): Promise<void> {
  if (performance.now() - lastBreath < STRETCH_MS || globalThis.document?.hidden) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastBreath = performance.now();
}
