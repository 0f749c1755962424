import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../../ui/hooks.ts';

/** Hears a file dropped or pasted anywhere on the page, which the browser would otherwise open in its place. */
export function useOfferedFile(onFile: (file: File) => void): void {
  const latest = useLatest(onFile);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      if (!file) return;
      event.preventDefault();
      latest(file);
    };
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    addEventListener('dragover', allow, { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
}
