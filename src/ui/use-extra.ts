import { withRestText } from '../locales/text.ts';
import { useLoaded } from './use-loaded.ts';

/** Code that the first board must not pay for, with its strings. The screen goes on without it if it fails. */
export function useExtra<T>(load: (() => Promise<T>) | false): T | undefined {
  return useLoaded(async () => {
    if (!load) return undefined;
    try {
      return await withRestText(load());
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  });
}
