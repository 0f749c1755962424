import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { board } from './link.ts';

export const FIRST_BOARD_LIMIT = 100_000;
export const INSTALL_LIMIT = 2_500_000;

/** The gzipped bytes of all that a new player's browser fetches from Home until a Classic board is drawn. */
export async function weighFirstBoard(page: Page): Promise<{ bytes: number; files: string[] }> {
  const fetched = new Set<string>();
  page
    .context()
    .on('request', (request) => fetched.add(new URL(request.url()).pathname.slice(1) || 'index.html'));
  await page.goto('./');
  await page.locator('.continue').click();
  await board(page).waitFor();
  await page.waitForLoadState('networkidle');
  const files = [...fetched, 'manifest.webmanifest', 'icon.svg'].filter(
    (file) => !/workbox-window|^sw\.js$/.test(file),
  );
  return { bytes: sum([...new Set(files)].map((file) => gzipSync(read(file)).length)), files };
}

/** The bytes that the service worker stores, uncompressed. */
export function weighInstall(): { bytes: number; files: string[] } {
  const files = [
    ...read('sw.js')
      .toString()
      .matchAll(/url:"([^"]+)"/g),
  ].map(([, url]) => url);
  return { bytes: sum([...new Set([...files, 'sw.js'])].map((file) => read(file).length)), files };
}

const read = (file: string) => readFileSync(`dist/${file}`);
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
