import type { Page } from '@playwright/test';
import { grid, sitDown, startRace } from './support/duel.ts';
import { answer, board, button, openBoard, playPairs, tile } from './support/link.ts';
import { albumPhotos, openAlbum, pickPhotos, usePhoto } from './support/photos.ts';
import { expect, test } from './support/server.ts';
import { drawPicture } from './support/slide.ts';
import { plant, stored } from './support/storage.ts';

const names = async (page: Page) =>
  (await stored(page, 'media')).sort((a, b) => a.addedAt - b.addedAt).map(({ name }) => name);

async function pick(page: Page, ...files: string[]) {
  const picture = await drawPicture(page, 90, 60);
  const bad = Buffer.from('Not a picture at all');
  await pickPhotos(
    page,
    files.map((name) => [name, name.endsWith('.png') ? picture : bad]),
  );
}

async function addTwo(page: Page) {
  await openAlbum(page);
  await pick(page, 'a.png', 'b.png');
  await usePhoto(page);
  await usePhoto(page);
}

test('a bad file, a skip and a stop lose none of the others, and a deletion can be undone', async ({
  page,
}) => {
  await openAlbum(page);
  await pick(page, 'a.png', '<b>notes.txt', 'b.png', 'c.png', 'd.png');
  await usePhoto(page);
  await expect(page.locator('.cropper h2')).toHaveText('Photo 3 of 5');
  await answer(page, 'Skip');
  await usePhoto(page);
  await expect(page.locator('.cropper h2')).toHaveText('Photo 5 of 5');
  // Wound back to their first moments, the buttons let the rest of a double tap fall through.
  const takesTap = await button(page, 'Use').evaluate((use) => {
    use.style.animationName = 'none';
    const { x, y, width, height } = use.getBoundingClientRect();
    use.style.animationName = '';
    return document.elementFromPoint(x + width / 2, y + height / 2) === use;
  });
  expect(takesTap).toBe(false);
  await answer(page, 'Stop');
  await expect(page.getByRole('alert')).toHaveText('<b>notes.txt: This file is not a picture.');
  expect(await names(page)).toEqual(['a.png', 'c.png']);
  expect(await stored(page, 'media')).toMatchObject(Array(2).fill({ kind: 'face', width: 384, height: 384 }));

  await button(page, 'Delete Photo 1').dblclick();
  await expect(albumPhotos(page)).toHaveCount(1);
  expect(await names(page)).toEqual(['c.png']);
  await button(page, 'Put back').tap();
  await expect(albumPhotos(page)).toHaveCount(2);
  expect(await names(page)).toEqual(['a.png', 'c.png']);
});

test('photos are on the tiles from the first frame, and are released with the board', async ({ page }) => {
  await addTwo(page);
  await page.addInitScript(() => {
    const { createObjectURL, revokeObjectURL } = URL;
    window.live = new Set();
    URL.createObjectURL = (blob) => [...window.live.add(createObjectURL(blob))].at(-1);
    URL.revokeObjectURL = (url) => window.live.delete(url) && revokeObjectURL(url);
    new MutationObserver(() => {
      window.firstFace ??= document.querySelector('[data-cell="0"]')?.getAttribute('aria-label');
    }).observe(document, { childList: true, subtree: true });
  });
  await openBoard(page, '/free?board=AABB/CCzz');
  await page.reload();
  await expect(tile(page, 2)).toHaveAccessibleName('Photo 2');
  await expect(tile(page, 2).locator('image')).toHaveAttribute('href', /^blob:/);
  await expect(tile(page, 4).locator('image')).toHaveAttribute('href', /^art\//);
  expect(await page.evaluate(() => [window.firstFace, window.live.size])).toEqual(['Photo 1', 2]);
  await playPairs(page);
  await answer(page, 'Exit');
  await expect.poll(() => page.evaluate(() => window.live.size)).toBe(0);

  await openBoard(page, '/classic');
  await expect(board(page).getByLabel('Photo 1')).toHaveCount(6);
  await sitDown(page, 0, 'facing');
  await startRace(page);
  for (const player of ['fox', 'panda'])
    await expect(grid(page, player).getByLabel('Photo 2').first()).toBeVisible();
});

test('photos go with an erasure, come back with a backup, and count towards the limit', async ({ page }) => {
  await addTwo(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').tap()]);
  await button(page, 'Erase everything').tap();
  await answer(page, 'Yes');
  await expect(page.locator('.album')).toBeHidden();
  await openAlbum(page);
  await expect(page.locator('.album')).toContainText('Choose several photos');
  await page.locator('.data input').setInputFiles(await download.path());
  await answer(page, 'Yes, restore');
  await expect(albumPhotos(page)).toHaveCount(2);

  const [photo] = await stored(page, 'media');
  const music = { ...photo, id: 'long', kind: 'music', size: 150e6 - 2 * photo.size, thumbnail: undefined };
  await plant(page, 'media', 'long', music);
  await pick(page, 'c.png', 'd.png');
  await page.locator('.cropper .main').tap();
  await expect(page.locator('.album [role="alert"]')).toContainText(
    'c.png: Pictures and music may take 150 MB',
  );
  await expect(albumPhotos(page)).toHaveCount(2);
});
