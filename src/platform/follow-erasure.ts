import { wasErased } from './storage/erasure.ts';

/** Starts this tab afresh once another has erased everything: at Home, since a game's screen would store a new board. */
export function followErasure(): void {
  const restart = (): void => {
    if (!wasErased()) return;
    history.replaceState(null, '', '#/');
    location.reload();
  };
  // A frozen page misses the first.
  for (const type of ['storage', 'visibilitychange']) addEventListener(type, restart);
}
