import { useEffect } from 'preact/hooks';
import { appText } from '../../i18n/app.ts';

export function useTitle(screen?: string): void {
  const { name } = appText().common;
  useEffect(() => {
    document.title = screen ? `${screen} · ${name}` : name;
  }, [screen, name]);
}
