import { useCallback, useRef } from 'preact/hooks';

/** A function that never changes and calls the latest `callback`, so that listeners need not be added again. */
export function useLatest<Args extends unknown[]>(
  callback: ((...args: Args) => void) | undefined,
): (...args: Args) => void {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback((...args) => latest.current?.(...args), []);
}
