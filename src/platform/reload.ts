// Code that failed to load stays failed, and a deploy takes the old release's away. Only a reload mends either.
import { signal } from '@preact/signals';
import { offlineCopy, probeHost } from './offline.ts';

const RELOADED_KEY = 'lianlian-reloaded';

/** Some code or style has failed to load in this page. */
export const codeMissing = signal(false);

/** Gives false, and stays, where a reload would trade the app for the browser's error page or a hotel's. */
export async function reloadIfReachable(): Promise<boolean> {
  const { href } = location;
  const reachable = import.meta.env.DEV || offlineCopy.peek().state === 'ready' || !(await probeHost());
  // A player who has gone on meanwhile may be in a game.
  if (reachable && location.href === href) location.reload();
  return reachable;
}

/** For a reload that the player did not ask for: one for each occasion cannot become a loop. */
export async function reloadOnce(occasion: string): Promise<void> {
  // This module's address holds the release's hash.
  const mark = `${import.meta.url} ${occasion}`;
  try {
    const done = sessionStorage.getItem(RELOADED_KEY) ?? '';
    if (done.includes(mark)) return;
    sessionStorage.setItem(RELOADED_KEY, done + mark);
    if (!(await reloadIfReachable())) sessionStorage.setItem(RELOADED_KEY, done);
  } catch {
    // With nowhere to count them, reloads are left to the player.
  }
}
