// The service worker: it answers from the offline copy, and completes that copy when it is installed or asked.
import { cacheNames } from 'workbox-core';
import { PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { openReports, type Report } from '../offline-report.ts';
import { complete, dropWrongFiles, FIRST_FILES, isWhole, PAGE, precache } from './copy.ts';

declare const self: ServiceWorkerGlobalScope;

const PAGE_PATIENCE_MS = 3000;

const reports = openReports(self.registration.scope);
const tell = (report: Report): void => reports.postMessage(report);
let answering: Promise<void> | undefined;

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(activate(event)));

self.addEventListener('message', (event) => {
  // The first release's Update button sends this.
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type !== 'COMPLETE') return;
  answering ??= complete(tell)
    .then(tell)
    .finally(() => (answering = undefined));
  // A page that was loaded past the worker, by a forced reload, would not see the copy.
  event.waitUntil(Promise.all([self.clients.claim(), answering]));
});

registerRoute(({ request, url }) => request.mode === 'navigate' && isPage(url), answerPage);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(({ url }) => isPart(url), answerEarlierRelease);

/** Part of a copy is better than none, but must not replace a whole one. What was fetched serves the next try. */
async function install(): Promise<void> {
  const first = !self.registration.active;
  if (!first) await dropWrongFiles();
  const { cause } = await complete((report) => first && tell(report));
  if (cause && !first) throw new Error(`The update is incomplete: ${cause}.`);
}

/** Another window may be in a game of the earlier release, whose files then stay until the next update. */
async function activate(event: ExtendableEvent): Promise<void> {
  await self.clients.claim();
  const windows = await self.clients.matchAll();
  if (windows.length <= 1) await precache.activate(event);
}

async function answerEarlierRelease({ request }: { request: Request }): Promise<Response> {
  const options = { cacheName: cacheNames.precache, ignoreSearch: true };
  return (await caches.match(request.url, options)) ?? fetch(request);
}

function isPart({ href }: URL): boolean {
  return ['assets/', 'art/', 'audio/'].some((folder) => href.startsWith(self.registration.scope + folder));
}

/** Routes live in the hash, so the only page is the index. Other sites may share the path below it. */
function isPage({ origin, pathname }: URL): boolean {
  const { scope } = self.registration;
  return [scope, scope + PAGE].includes(origin + pathname);
}

/** The files that a partial copy lacks may be gone from the host by now, so the host's own page comes first. */
async function answerPage({ request }: { request: Request }): Promise<Response> {
  const kept = await precache.matchPrecache(PAGE).catch(() => undefined);
  if (!kept) return fetch(request);
  if (await isWhole()) return kept;
  return new Promise((resolve) => {
    setTimeout(resolve, PAGE_PATIENCE_MS, kept);
    fetchOurs(request).then(
      (page) => resolve(page ?? kept),
      () => resolve(kept),
    );
  });
}

/** Undefined for an error's page, or a hotel's. */
async function fetchOurs(request: Request): Promise<Response | undefined> {
  const page = await fetch(request);
  return (await page.clone().text()).includes(FIRST_FILES) ? page : undefined;
}
