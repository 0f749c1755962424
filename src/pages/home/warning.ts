import type { ComponentType } from 'preact';
import { withRestText } from '../../locales/text.ts';
import { erasesSites } from '../../platform/browser.ts';
import { isStandalone } from '../../platform/install.ts';
import { hasResults } from '../../platform/storage/results.ts';

/** No setting, which a backup would carry to a browser that has not been warned of. */
const WARNED_KEY = 'lianlian-warned';

/** For a player who has something to lose, in a browser that may erase it, and who has not been told. */
export async function loadWarning(hasGame: boolean): Promise<{ ErasureWarning: ComponentType } | undefined> {
  try {
    if (!erasesSites(navigator) || isStandalone() || localStorage.getItem(WARNED_KEY)) return undefined;
    if (!hasGame && !(await hasResults())) return undefined;
    const warning = await withRestText(import('./erasure-warning.tsx'));
    localStorage.setItem(WARNED_KEY, 'yes');
    return warning;
  } catch {
    // Home can do without it, and the next visit tries again.
    return undefined;
  }
}
