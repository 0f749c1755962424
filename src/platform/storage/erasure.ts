import { newId } from '../../lib/random.ts';

const KEY = 'lianlian-erased';

let known = lastErasure();

/** Tells every other tab that what it holds in memory must not be written back. */
export function announceErasure(): void {
  try {
    localStorage.setItem(KEY, newId());
  } catch {
    // Then no note can be left either.
  }
  known = lastErasure();
}

/** Whether another tab has erased everything since this page opened. A frozen page hears no event, so writes ask. */
export function wasErased(): boolean {
  return (lastErasure() ?? known) !== known;
}

function lastErasure(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
