import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { board } from './link.ts';
import { countPictures } from './offline.ts';

export const FIRST_BOARD_LIMITS = { '#/classic': 90_000, '#/': 100_000 };
export const INSTALL_LIMIT = 2_500_000;
export const FILES_LIMIT = 99;

/** The gzipped bytes of all that a new player's browser fetches from a route until its first board is drawn. */
export async function weighFirstBoard(
  page: Page,
  route: string,
): Promise<{ bytes: number; files: string[] }> {
  const fetched = new Set(['manifest.webmanifest', 'icon.svg']);
  page.context().on('request', (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === 'http:' && pathname !== '/sw.js') fetched.add(pathname.slice(1) || 'index.html');
  });
  await page.goto(`./${route}`);
  if (route === '#/') await page.locator('.continue').click();
  await board(page).waitFor();
  await countPictures(page);
  await page.waitForLoadState('networkidle');
  // Nothing waits for these, so they do not count.
  const files = [...fetched].filter((file) => !/^art\/(picture-|backdrops)/.test(file));
  return { bytes: sum(files.map((file) => gzipSync(read(file)).length)), files };
}

/** The files that the service worker stores, and their bytes with its own, uncompressed. */
export function weighInstall(): { bytes: number; files: string[] } {
  const files = [...new Set([...`${read('sw.js')}`.matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url))];
  return { bytes: sum([...files, 'sw.js'].map((file) => read(file).length)), files };
}

const read = (file: string) => readFileSync(`dist/${file}`);
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
