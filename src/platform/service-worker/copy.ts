// The offline copy: which of the release's files the cache holds, and how it gets the rest.
import { cacheNames, setCacheNameDetails } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';
import type { Failure, Report } from '../offline-report.ts';
import { digestOf, download } from './download.ts';

/** As `scripts/site/offline.ts` lists them, the most needed first. */
interface SiteFile {
  url: string;
  revision: string | null;
  bytes: number;
  digest: string;
}

declare const self: ServiceWorkerGlobalScope;

export const PAGE = 'index.html';
/** How the names begin of the script and the style sheet that the page loads. */
export const FIRST_FILES = 'assets/index-';

/**
 * Workbox fetches one file at a time. HTTP/1.1 allows six, of which one is left for the page.
 * Chromium holds a worker that is installing to three.
 */
const LANES = 5;

/** The plugin lists the web manifest a second time, with no digest. */
const FILES = (self.__WB_MANIFEST as SiteFile[]).filter(({ digest }) => digest);

/** The browser's cache makes a request wait behind an earlier one for the same file, which may hang for good. */
const unanswered = new Set<SiteFile>();

// Every release has this cache and these keys, so an update finds the files that have not changed.
setCacheNameDetails({ prefix: 'lianlian' });
export const precache = new PrecacheController();
precache.addToCacheList(FILES);

export async function isWhole(): Promise<boolean> {
  return (await listMissing()).length === 0;
}

/** Fetches what is missing, and gives what the cache then holds. Never rejects. */
export async function complete(onProgress: (report: Report) => void): Promise<Report> {
  let share = 0;
  let cause: Failure | undefined;
  try {
    const queue = await listMissing();
    share = 1 - shareOf(queue);
    if (queue.length === 0) return { state: 'ready', share };
    onProgress({ state: 'saving', share });
    const lane = async (): Promise<void> => {
      for (let file = queue.shift(); file; file = queue.shift()) {
        const failure = await keep(file);
        cause ??= failure;
        if (failure) return;
        share += shareOf([file]);
        onProgress({ state: 'saving', share });
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    const missing = await listMissing();
    share = 1 - shareOf(missing);
    if (missing.length === 0) return { state: 'ready', share };
  } catch {
    // The cache itself cannot be read.
  }
  return { state: 'unavailable', share, cause: cause ?? 'storage' };
}

/** The first release kept whatever came, and its files are taken over. */
export async function dropWrongFiles(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  for (const file of FILES) {
    const kept = await cache.match(keyOf(file));
    if (kept && !(await isRight(file, await kept.blob()))) await cache.delete(keyOf(file));
  }
}

async function keep(file: SiteFile): Promise<Failure | undefined> {
  // The page has just fetched some of these. But the browser's own cache may also hold an old or a wrong reply.
  const modes: RequestCache[] = unanswered.has(file) ? ['reload'] : ['default', 'reload'];
  for (const mode of modes) {
    const reply = await download(file.url, mode);
    if (!reply) {
      unanswered.add(file);
      return 'connection';
    }
    if (!(await isRight(file, reply.body))) continue;
    // A new response, since one that was redirected cannot answer a navigation.
    const response = new Response(reply.body, { headers: reply.headers });
    const cache = await caches.open(cacheNames.precache);
    return cache.put(keyOf(file), response).then(
      () => undefined,
      () => 'storage',
    );
  }
  return 'wrong-reply';
}

async function isRight({ url, digest }: SiteFile, body: Blob): Promise<boolean> {
  if (url !== PAGE) return (await digestOf(body)) === digest;
  // Some hosts add lines of their own to a page. Ours names this release's first script and style sheet.
  const text = await body.text();
  const named = FILES.filter((file) => file.url.startsWith(FIRST_FILES));
  return named.every((file) => text.includes(file.url));
}

async function listMissing(): Promise<SiteFile[]> {
  const kept = await (await caches.open(cacheNames.precache)).keys();
  const keys = new Set(kept.map(({ url }) => url));
  return FILES.filter((file) => !keys.has(keyOf(file)));
}

function keyOf({ url }: SiteFile): string {
  return precache.getCacheKeyForURL(url) ?? url;
}

function shareOf(files: readonly SiteFile[]): number {
  const weigh = (some: readonly SiteFile[]): number => some.reduce((sum, { bytes }) => sum + bytes, 0);
  return weigh(files) / weigh(FILES);
}
