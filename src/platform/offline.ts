// The page's side of the offline copy: it starts the service worker, and keeps asking until the copy is whole.

import { effect, signal } from '@preact/signals';
import { timeoutSignal } from '../lib/timeout.ts';
import { type Failure, openReports, type Report } from './offline-report.ts';

export const WORKER = './sw.js';
/** Lets a first visit's first screen have the network to itself. */
const FIRST_DELAY_MS = 1000;
const RETRY_MS = 3000;
const LONGEST_RETRY_MS = 60_000;
const PROBE_MS = 4000;
/** The first release's worker never answers. It meets this page only once its copy is lost. */
const MOST_UNANSWERED = 4;

/** Until the worker has answered, nothing is known to be there. */
export const offlineCopy = signal<Report>({ state: 'saving', share: 0 });
/** The copy has been seen to be incomplete during this visit. */
export const wasIncomplete = signal(false);

let timer: ReturnType<typeof setTimeout> | undefined;
let pause = RETRY_MS;
let unanswered = 0;

export function keepOfflineCopy(): void {
  effect(() => {
    document.documentElement.dataset.offline = offlineCopy.value.state;
  });
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || import.meta.env.DEV) {
    offlineCopy.value = { state: 'unavailable', share: 0, cause: isSecureContext ? 'refused' : 'insecure' };
    return;
  }
  openReports(scope()).onmessage = ({ data }) => hear(data);
  workers.addEventListener('controllerchange', () => check());
  addEventListener('online', () => check());
  document.addEventListener('visibilitychange', () => document.hidden || check());
  timer = setTimeout(check, workers.controller ? 0 : FIRST_DELAY_MS);
}

export function retryOfflineCopy(): void {
  offlineCopy.value = { state: 'saving', share: offlineCopy.value.share };
  void check();
}

function hear(report: Report): void {
  const { state, share } = offlineCopy.value;
  unanswered = 0;
  // A try that has brought nothing yet leaves the cause on show.
  if (state === 'unavailable' && report.state === 'saving' && report.share === share) return;
  if (report.state !== 'ready') wasIncomplete.value = true;
  offlineCopy.value = report;
  checkLater();
}

/** No event tells that a hotel has let us through, or that the browser has stopped the worker. */
function checkLater(): void {
  const { state, cause } = offlineCopy.value;
  clearTimeout(timer);
  if (state === 'ready' || cause === 'refused' || document.hidden) return;
  // A try with no connection costs no data, and the others do.
  pause = cause && cause !== 'connection' ? Math.min(1.5 * pause, LONGEST_RETRY_MS) : RETRY_MS;
  timer = setTimeout(check, pause);
}

/** Also looks for a new release. */
async function check(again = true): Promise<void> {
  checkLater();
  try {
    // Registering would wait for any update under way, which on a silent network is for ever.
    const known = await navigator.serviceWorker.getRegistration();
    const registration =
      known?.active && known.scope === scope() ? known : await navigator.serviceWorker.register(WORKER);
    if (!registration.active) return;
    // With no whole copy to disturb, a newer release that is whole need not wait for the player's word.
    const incomplete = wasIncomplete.value || ++unanswered > MOST_UNANSWERED;
    if (incomplete && offlineCopy.value.state !== 'ready' && registration.waiting) {
      // Any other message would keep the old worker busy, and in its place.
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
      return;
    }
    registration.active.postMessage({ type: 'COMPLETE' });
    registration.update().then(
      // The next try may be a minute away.
      () =>
        registration.installing?.addEventListener('statechange', () => {
          if (registration.waiting && offlineCopy.value.state !== 'ready') void check();
        }),
      () => undefined,
    );
  } catch {
    // Browsers give one error for a wrong reply and for a setting that forbids workers.
    const cause = (await probeHost()) ?? 'refused';
    // The connection may just have come back, and a refusal is final.
    if (cause === 'refused' && again) await check(false);
    else hear({ state: 'unavailable', share: offlineCopy.value.share, cause });
  }
}

/** What keeps the app's host from answering, if anything does. No copy holds the file that it asks for. */
export function probeHost(): Promise<Failure | undefined> {
  return fetch(WORKER, { method: 'HEAD', cache: 'no-store', signal: timeoutSignal(PROBE_MS) }).then(
    ({ headers }) => (headers.get('Content-Type')?.includes('script') ? undefined : 'wrong-reply'),
    () => 'connection',
  );
}

function scope(): string {
  return new URL('.', location.href).href;
}
