import { newId } from '../../lib/random.ts';
import { ownDatabase } from './own.ts';

let known = lastErasure();

/** Tells every other tab of that player that what it holds in memory must not be written back. */
export function announceErasure(database: string): void {
  try {
    localStorage.setItem(`${database}-erased`, newId());
  } catch {
    // Then no note can be left either.
  }
  if (database === ownDatabase()) forgetErasures();
}

/** For a tab that holds nothing from before them, as when it takes up a player. */
export function forgetErasures(): void {
  known = lastErasure();
}

/** Whether another tab has since erased or removed this one's player. A frozen page hears no event, so writes ask. */
export function wasErased(): boolean {
  return (lastErasure() ?? known) !== known;
}

function lastErasure(): string | null {
  try {
    return localStorage.getItem(`${ownDatabase()}-erased`);
  } catch {
    return null;
  }
}
