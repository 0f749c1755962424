import { withRestText } from '../../locales/text.ts';
import { erasesSites } from '../../platform/browser.ts';
import { isStandalone } from '../../platform/install.ts';
import { hasResults } from '../../platform/storage/results.ts';

/** No setting, which a backup would carry to a browser that has not been warned of. */
const WARNED_KEY = 'lianlian-warned';

/** For a player who has something to lose, in a browser that may erase it, and who has not been told. */
export async function loadWarning(
  hasGame: boolean,
): Promise<typeof import('./erasure-warning.tsx') | undefined> {
  try {
    if (!erasesSites(navigator) || isStandalone() || localStorage.getItem(WARNED_KEY)) return undefined;
    if (!hasGame && !(await hasResults())) return undefined;
    return await withRestText(import('./erasure-warning.tsx'));
  } catch {
    // Home can do without it, and the next visit tries again.
    return undefined;
  }
}

export function noteWarned(): void {
  localStorage.setItem(WARNED_KEY, 'yes');
}
