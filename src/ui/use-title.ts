import { useEffect } from 'preact/hooks';
import { bootText } from '../locales/text.ts';

export function useTitle(screen?: string): void {
  const { name } = bootText().common;
  useEffect(() => {
    document.title = screen ? `${screen} · ${name}` : name;
  }, [screen, name]);
}
