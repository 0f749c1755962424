const LONGEST_TASK_MS = 30;

let lastYieldAt = 0;

/** Lets the page paint and answer taps, if it has been kept waiting. A hidden page's timers are too slow to wait for. */
export async function yieldToBrowser(): Promise<void> {
  if (performance.now() - lastYieldAt < LONGEST_TASK_MS || globalThis.document?.hidden) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastYieldAt = performance.now();
}
