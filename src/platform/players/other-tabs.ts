import { wasErased } from '../storage/erasure.ts';
import { readPlayers } from './current.ts';

/** Keeps up with what other tabs do to the players. */
export function followOtherTabs(): void {
  const restart = (): void => {
    if (!wasErased()) return;
    // At Home, since a game's screen would store a new board.
    history.replaceState(null, '', '#/');
    location.reload();
  };
  // A frozen page misses the first.
  for (const type of ['storage', 'visibilitychange']) addEventListener(type, restart);
  addEventListener('focus', () => void readPlayers());
}
