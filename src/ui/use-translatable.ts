import { useLayoutEffect } from 'preact/hooks';

/**
 * Opens a screen whose words never change to the browser's translator. The app is otherwise `translate="no"`:
 * a translator replaces text nodes, and preact then goes on updating the ones that it took away.
 */
export function useTranslatable(): void {
  useLayoutEffect(() => {
    // On the root itself, so as not to depend on a translator looking for a "yes" inside a "no".
    const root = document.getElementById('app');
    root?.setAttribute('translate', 'yes');
    return () => root?.setAttribute('translate', 'no');
  }, []);
}
