import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';

const RELOADED_KEY = 'lianlian-reloaded';

/** Turns true once, in the visit during which the app was first cached. */
export const offlineReady = signal(false);
/** A newer release is on the device, and `applyUpdate` would switch to it. */
export const updateWaiting = signal(false);

let installed: { workbox: Workbox; registration: ServiceWorkerRegistration } | undefined;
let accepted = false;

/** Never rejects: where there can be no service worker, the app still plays online. */
export async function startServiceWorker(): Promise<void> {
  if (import.meta.env.DEV) return;
  addEventListener('vite:preloadError', () => reloadForMissingChunk().catch(() => undefined));
  if (!('serviceWorker' in navigator)) return;

  await register().catch(() => undefined);
  const check = (): void => {
    if (document.hidden) return;
    // Registering again also restarts a first install that the network cut short.
    const attempt = installed?.registration.active ? installed.workbox.update() : register();
    attempt.catch(() => undefined);
  };
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}

/** Reloads into the new release. */
export function applyUpdate(): void {
  if (!updateWaiting.value) return;
  accepted = true;
  if (installed?.registration.waiting) installed.workbox.messageSkipWaiting();
  // Another tab has already let the new release take over.
  else location.reload();
}

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  const registration = await workbox.register();
  if (!registration) return;
  installed = { workbox, registration };

  let firstInstall = !registration.active;
  workbox.addEventListener('controlling', () => {
    if (firstInstall) offlineReady.value = true;
    else if (accepted) location.reload();
    // Accepted in another tab. This one may be mid-game, so it too waits for the player's word.
    else updateWaiting.value = true;
    firstInstall = false;
  });

  // Workbox's own `waiting` event stops after one late update, even if that one failed to download.
  const watch = (): void => {
    if (registration.waiting && registration.active) updateWaiting.value = true;
    registration.installing?.addEventListener('statechange', watch);
  };
  registration.addEventListener('updatefound', watch);
  watch();
}

/** A deploy removes the old release's chunks, and only a reload learns the names of the new ones. */
async function reloadForMissingChunk(): Promise<void> {
  // This module's address holds the release's hash. One reload for each release cannot become a loop.
  const release = import.meta.url;
  if (sessionStorage.getItem(RELOADED_KEY) === release) return;
  // With neither network nor cache, a reload would trade a running game for the browser's error page.
  if (!(await fetch('./', { cache: 'no-cache' })).ok) return;
  sessionStorage.setItem(RELOADED_KEY, release);
  location.reload();
}
