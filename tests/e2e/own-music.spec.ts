import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/setup/run.js';
import { button, openBoard } from './support/link.ts';
import { expect, test } from './support/server.ts';
import { drawPicture, offer } from './support/slide.ts';

const song = () => readFileSync(resolve(ROOT, 'dist/audio/win.mp3'));
const musicInput = (page: Page) => page.locator('input[accept^="audio"]');
const choose = (page: Page, name: string, buffer: Buffer) =>
  musicInput(page).setInputFiles({ name, mimeType: 'audio/mpeg', buffer });

/** How many of the player's files are sounding now. */
const sounding = (page: Page) =>
  page.evaluate(() => [...window.played].filter((audio) => !audio.paused && audio.currentTime > 0).length);

test('own music plays everywhere, outlives a reload and a bad file, and can be removed', async ({
  page,
}, info) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    window.played = new Set();
    HTMLMediaElement.prototype.play = function () {
      window.played.add(this);
      return play.call(this);
    };
  });
  await page.goto('./#/settings');
  await page.getByRole('heading', { name: 'Your own music' }).tap();
  await choose(page, '<b>song.mp3', song());
  await expect(page.getByText('<b>song.mp3')).toBeVisible();
  await expect.poll(() => sounding(page)).toBe(1);

  await choose(page, 'letter.mp3', Buffer.from('Dear diary'));
  await expect(page.getByRole('alert')).toHaveText(/cannot play/);
  const long = info.outputPath('long.mp3');
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(long, song());
  truncateSync(long, 53_000_001);
  await musicInput(page).setInputFiles(long);
  await expect(page.getByRole('alert')).toHaveText(/54 MB, and the limit is 53/);

  await page.goto('./#/');
  await page.reload();
  await page.getByRole('heading', { name: 'Lianlian' }).tap();
  await expect.poll(() => sounding(page)).toBe(1);
  await page.goto('./#/settings');
  await expect(page.getByText('<b>song.mp3')).toBeVisible();
  await button(page, 'Remove').tap();
  await expect(button(page, 'Choose music')).toBeVisible();
  expect(await sounding(page)).toBe(0);
});

test('past 150 MB, a picture or a song is refused with what to remove', async ({ page }) => {
  await openBoard(page, '/slide');
  await page.evaluate(async () => {
    const opening = indexedDB.open('lianlian');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('media', 'readwrite');
    const details = { format: 1, id: 'big', kind: 'picture', name: 'big', type: 'image/jpeg' };
    transaction
      .objectStore('media')
      .put({ ...details, size: 149_999_999, addedAt: 1, width: 1, height: 1 }, 'big');
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });
  await button(page, 'Picture').tap();
  await offer(page, await drawPicture(page, 40, 40));
  await button(page, 'Use').tap();
  await expect(page.getByRole('alert')).toHaveText(/150 MB in all. Delete some of your pictures/);
  await page.goto('./#/settings');
  await choose(page, 'song.mp3', song());
  await expect(page.getByRole('alert')).toHaveText(/Delete some of your pictures/);
});
