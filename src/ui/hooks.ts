import type { RefObject } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../lib/geometry.ts';
import { bootText } from '../locales/text.ts';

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

/** A function that never changes and calls the latest `callback`, so that listeners need not be added again. */
export function useLatest<Args extends unknown[]>(
  callback: ((...args: Args) => void) | undefined,
): (...args: Args) => void {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback((...args) => latest.current?.(...args), []);
}

/** The size of an element, measured before its first paint and whenever it changes. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

export function useTitle(screen?: string): void {
  const { name } = bootText().common;
  useEffect(() => {
    document.title = screen ? `${screen} · ${name}` : name;
  }, [screen, name]);
}
