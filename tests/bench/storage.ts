// Times start-up and Scores for a player with years of results and for one with a tenth, and exits with 1 past 1.5×.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/setup/browser.js';
import { improve, noBest } from '../../src/platform/storage/bests.ts';
import { FORMAT, resultRecord } from '../../src/platform/storage/records.ts';
import { serve } from '../e2e/support/server.ts';

const LIMIT = 1.5;
const ROUNDS = 11;
const DAY_MS = 86_400_000;
/** About what a cropped photo and its thumbnail take. */
const PICTURE = { bytes: 400_000, thumbnail: 15_000 };

/** A route, and the element that shows it to be ready. */
const SCREENS = [
  ['/', 'main.home'],
  ['/classic', '[data-board]'],
  ['/slide', '[data-board]'],
  ['/scores/classic', '.entries li'],
  ['/scores/animals', '.entries li'],
  ['/scores/slide', '.entries li'],
];
const VARIANTS = [
  ['classic', 'easy'],
  ['classic', 'hard'],
  ['animals', '12x7'],
  ['slide', '3x3'],
  ['slide', '4x4'],
];

function makeRecords(count: number) {
  const bests = VARIANTS.map(([mode, variant]) => noBest(mode, variant));
  const results = Array.from({ length: count }, (_, index) => {
    const kind = index % VARIANTS.length;
    const [mode, variant] = VARIANTS[kind];
    const date = Date.UTC(2020, 0) + (index * DAY_MS) / 5;
    const spread = (index * 7919) % 10_007;
    const result = {
      ...{ id: `run-${index}`, mode, variant, date, day: new Date(date).toISOString().slice(0, 10) },
      ...{ outcome: 'won', ranked: true, name: '小明', stage: 1, hints: 0, shuffles: 0, undos: 0, stars: 0 },
      ...{ score: mode === 'classic' ? spread : 0, ms: 30_000 + spread, moves: 40 + (spread % 60) },
    };
    bests[kind] = improve(bests[kind], result);
    return resultRecord(result);
  });
  return { results, bests: bests.map((best) => ({ ...best, format: FORMAT })) };
}

/** A browser with a profile on disk, in which the app is installed and has been played. */
async function openDevice(results: number, pictures: number): Promise<Page> {
  const context = await chromium.launchPersistentContext(join(profiles, String(results)), {
    ...launchOptions(),
    viewport: { width: 390, height: 844 },
  });
  const [page] = context.pages();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 });
  await page.evaluate(
    async (json) => {
      const { results, bests, pictures, sizes, format } = JSON.parse(json);
      const opening = indexedDB.open('lianlian');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(['results', 'bests', 'media', 'blobs'], 'readwrite');
      for (const result of results) transaction.objectStore('results').put(result, result.id);
      for (const best of bests) transaction.objectStore('bests').put(best, [best.mode, best.variant]);
      for (let index = 0; index < pictures; index++) {
        const id = `picture-${index}`;
        // Noise, because the database compresses what it can and a photo is already compressed.
        const bytes = new Uint8Array(sizes.bytes);
        for (let start = 0; start < bytes.length; start += 65_536)
          crypto.getRandomValues(bytes.subarray(start, start + 65_536));
        const thumbnail = bytes.buffer.slice(0, sizes.thumbnail);
        const details = { id, format, kind: 'picture', name: id, type: 'image/jpeg', thumbnail };
        transaction.objectStore('blobs').put(bytes.buffer, id);
        transaction
          .objectStore('media')
          .put({ ...details, size: bytes.length, addedAt: index, width: 1600, height: 1600 }, id);
      }
      await new Promise((resolve, reject) => {
        transaction.addEventListener('complete', resolve);
        transaction.addEventListener('abort', () => reject(transaction.error));
      });
    },
    JSON.stringify({ ...makeRecords(results), pictures, sizes: PICTURE, format: FORMAT }),
  );
  await page.addInitScript(() => {
    const wanted = new URLSearchParams(location.search).get('until');
    if (!wanted) return;
    window.ready = new Promise((resolve) => {
      const observer = new MutationObserver(
        () => document.querySelector(wanted) && resolve(performance.now()),
      );
      observer.observe(document, { childList: true, subtree: true });
    });
  });
  return page;
}

/** From the start of loading the page, in ms. */
async function time(page: Page, route: string, selector: string): Promise<number> {
  await page.goto(`${server.url}?until=${encodeURIComponent(selector)}#${route}`);
  const ms = await page.evaluate('ready');
  if (await page.getByRole('alert').count()) throw new Error(`${route} could not use the stored records.`);
  await page.goto('about:blank');
  return ms;
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];

const profiles = mkdtempSync(join(tmpdir(), 'lianlian-bench-'));
const server = await serve();
const devices: Page[] = [];
try {
  devices.push(await openDevice(1000, 20), await openDevice(10_000, 200));
  console.log(`Median of ${ROUNDS} starts: 1,000 results and 20 pictures, then 10,000 and 200`);
  for (const [route, selector] of SCREENS) {
    const times: number[][] = [[], []];
    // In turns, so that other work on the machine weighs on both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, page] of devices.entries()) times[index].push(await time(page, route, selector));
    }
    const [few, many] = times.map(median);
    const ratio = many / few;
    if (ratio > LIMIT) process.exitCode = 1;
    const figures = `${few.toFixed(0).padStart(5)} ms ${many.toFixed(0).padStart(5)} ms  ${ratio.toFixed(2)}×`;
    console.log(`${route.padEnd(16)} ${figures} (at most ${LIMIT}×)${ratio > LIMIT ? ' MISSED' : ''}`);
  }
} finally {
  for (const page of devices) await page.context().close();
  await server.stop();
  rmSync(profiles, { recursive: true });
}
