import type { Search } from '../../engine/search.ts';

const SLICE_MS = 6;

/**
 * Runs a search in slices, letting the thread read its messages in between.
 * Resolves to undefined if the search stopped being wanted.
 */
export async function runInSlices<T>(search: Search<T>, wanted: () => boolean): Promise<T | undefined> {
  while (wanted()) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = search.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await nextTask();
  }
  return undefined;
}

/** A message, because nested timers are held back by 4 ms each. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
