import { withRestText } from '../../locales/text.ts';
import { erasesSites } from '../../platform/browser.ts';
import { isStandalone } from '../../platform/install.ts';

/** No setting, which a backup would carry to a browser that has not been warned of. */
const WARNED_KEY = 'lianlian-warned';

/** For a player who has something to lose, in a browser that may erase it, and who has not been told. */
export async function loadWarning(): Promise<typeof import('./erasure-warning.tsx') | undefined> {
  try {
    if (!erasesSites(navigator) || isStandalone() || localStorage.getItem(WARNED_KEY)) return undefined;
    return await withRestText(import('./erasure-warning.tsx'));
  } catch {
    // Home can do without it, and the next visit tries again.
    return undefined;
  }
}

export function noteWarned(): void {
  localStorage.setItem(WARNED_KEY, 'yes');
}
