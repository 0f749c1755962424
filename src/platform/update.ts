import { effect, signal } from '@preact/signals';
import { offlineCopy, WORKER } from './offline.ts';

/** Set while a newer release is on the device. Calling it reloads into that release. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

/** Begins once the copy is whole, since the code that watches then comes from it, and cannot fail to load. */
export function watchForUpdates(): void {
  const stop = effect(() => {
    if (offlineCopy.value.state !== 'ready') return;
    stop();
    watch().catch(console.warn);
  });
}

async function watch(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox(WORKER);
  const registration = await workbox.register();
  if (!registration) return;

  let accepted = false;
  const apply = (): void => {
    accepted = true;
    if (registration.waiting) workbox.messageSkipWaiting();
    // Another tab has already let the new release take over.
    else location.reload();
  };
  workbox.addEventListener('controlling', ({ isUpdate }) => {
    if (accepted) location.reload();
    // Accepted in another tab. This one may be mid-game, so it too waits for the player's word.
    else if (isUpdate) applyUpdate.value = apply;
  });

  // Workbox's own `waiting` event stops after one late update, even if that one failed to download.
  const look = (): void => {
    if (registration.waiting) applyUpdate.value = apply;
    registration.installing?.addEventListener('statechange', look);
  };
  registration.addEventListener('updatefound', look);
  look();
}
