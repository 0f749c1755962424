import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * What `load` resolves to; undefined until then. A failure is thrown to the screen's error boundary.
 * `release` is called when the value is no longer wanted, even if it arrives too late to be shown.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[] = [],
  release?: (value: T) => void,
): T | undefined {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    let loaded: { value: T } | undefined;
    load().then(
      (value) => {
        loaded = { value };
        if (wanted) setState(loaded);
        else release?.(value);
      },
      (error: unknown) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
      if (loaded) release?.(loaded.value);
    };
  }, inputs);
  if (state.error) throw state.error;
  return state.value;
}
