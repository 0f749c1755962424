// Each player has a database. This is whose the tab reads and writes.

/** The first player's. It also holds what is the device's: the media and the list of players. */
export const DEVICE_DATABASE = 'lianlian';

const KEY = 'lianlian-player';

let own = recall();

export function ownDatabase(): string {
  return own;
}

/** The tab keeps to it through a reload, whatever other tabs do. */
export function setOwnDatabase(database: string): void {
  own = database;
  remember('sessionStorage');
}

export function openNewTabsHere(): void {
  remember('localStorage');
}

function remember(storage: 'sessionStorage' | 'localStorage'): void {
  try {
    globalThis[storage].setItem(KEY, own);
  } catch {
    // Then the app opens with the first player.
  }
}

function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? DEVICE_DATABASE;
  } catch {
    return DEVICE_DATABASE;
  }
}
