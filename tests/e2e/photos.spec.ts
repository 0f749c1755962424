import type { Page } from '@playwright/test';
import { grid, sitDown, startRace } from './support/duel.ts';
import { answer, board, button, openBoard, playPairs, tile } from './support/link.ts';
import {
  albumPhotos,
  drawPortraits,
  expectDeleteClear,
  openAlbum,
  pickPhotos,
  usePhoto,
} from './support/photos.ts';
import { expect, test } from './support/server.ts';
import { plant, stored } from './support/storage.ts';

const names = async (page: Page) =>
  (await stored(page, 'media')).sort((a, b) => a.addedAt - b.addedAt).map(({ name }) => name);

async function pick(page: Page, ...files: string[]) {
  const contentOf = (name: string) =>
    name.endsWith('.png')
      ? drawPortraits(page, ['abcd'.indexOf(name[0])])
      : Buffer.from('Not a picture at all');
  await pickPhotos(page, await Promise.all(files.map(async (name) => [name, await contentOf(name)])));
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
  await expectDeleteClear(page);
  await openBoard(page, '/classic');
  await openAlbum(page);
  await button(page, 'Put back').tap();
  await expect(albumPhotos(page)).toHaveCount(2);
  expect(await names(page)).toEqual(['a.png', 'c.png']);
});

test('photos are on the tiles from the first frame, and are released with the board', async ({ page }) => {
  await addTwo(page);
  await page.addInitScript(() => {
    const { createObjectURL, revokeObjectURL } = URL;
    window.live = new Set();
    // The drawings stay for as long as the page.
    URL.createObjectURL = (blob) =>
      blob.type.includes('svg') ? createObjectURL(blob) : [...window.live.add(createObjectURL(blob))].at(-1);
    URL.revokeObjectURL = (url) => window.live.delete(url) && revokeObjectURL(url);
    new MutationObserver(() => {
      window.firstFace ??= document.querySelector('[data-cell="0"]')?.getAttribute('aria-label');
    }).observe(document, { childList: true, subtree: true });
  });
  await openBoard(page, '/free?board=AABB/CCzz');
  await page.reload();
  await expect(tile(page, 2)).toHaveAccessibleName('Photo 2');
  const isPhoto = (cell) =>
    tile(page, cell)
      .locator('image[href]')
      .evaluate(({ href }) => window.live.has(href.baseVal));
  expect([await isPhoto(2), await isPhoto(4)]).toEqual([true, false]);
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

test('a photo that looks like a kept one is refused, and a similar one is not', async ({ page }) => {
  await addTwo(page);
  await page.reload();
  for (const copy of [
    await drawPortraits(page, [1]),
    await drawPortraits(page, [1], 150, 'image/jpeg'),
    await drawPortraits(page, [1], 1500, 'image/webp'),
  ]) {
    await pickPhotos(page, [['copy', copy]]);
    await page.locator('.cropper .main').tap();
    await expect(page.getByRole('alert')).toContainText('copy: It looks the same as photo 2,');
  }

  const group = await drawPortraits(page, [2, 3]);
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    await pickPhotos(page, [['group', group]]);
    for (let step = 0; step < 10; step++) await page.locator('.crop-stage').press(key);
    await usePhoto(page);
  }
  expect(await names(page)).toEqual(['a.png', 'b.png', 'group', 'group']);
});

test('of twins that are both kept, a board shows one', async ({ page }) => {
  await openAlbum(page);
  await pick(page, 'a.png');
  await usePhoto(page);
  await button(page, 'Delete Photo 1').tap();
  await expect(albumPhotos(page)).toHaveCount(0);
  await pick(page, 'a.png', 'b.png');
  await usePhoto(page);
  await usePhoto(page);
  await button(page, 'Put back').tap();
  await expect(albumPhotos(page)).toHaveCount(3);

  await openBoard(page, '/free?board=AABB/CCDD');
  await expect(tile(page, 0)).toHaveAccessibleName('Photo 1');
  await expect(tile(page, 2)).toHaveAccessibleName('Photo 3');
  await expect(board(page).getByLabel('Photo')).toHaveCount(4);
  expect(await names(page)).toEqual(['a.png', 'a.png', 'b.png']);
});

test('a tile of any shape shows all that was framed, undistorted', async ({ page }) => {
  await openAlbum(page);
  const edged = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="#00f"/><rect x="6" y="6" width="88" height="88" fill="#f00"/></svg>`;
  await pickPhotos(page, [['edged.svg', Buffer.from(edged)]]);
  await usePhoto(page);
  for (const [width, height, shape] of [
    [320, 844, 1 / 1.3],
    [844, 390, 1.2],
  ]) {
    await page.setViewportSize({ width, height });
    await openBoard(page, '/free?board=AABB/CCDD/EEFF/GGHH');
    const shapeOf = ({ width, height }) => width / height;
    await expect.poll(async () => shapeOf(await tile(page, 0).boundingBox())).toBeCloseTo(shape, 1);
    const [across, down] = await page.evaluate(
      async (bytes) => {
        const shot = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(shot.width, shot.height).getContext('2d');
        context.drawImage(shot, 0, 0);
        const colours = ({ data }) =>
          Array.from({ length: data.length / 4 }, (_, at) => {
            const [red, green, blue] = data.slice(at * 4);
            return green > 70 ? '.' : red > blue ? 'r' : blue > 120 ? 'b' : '.';
          }).join('');
        return [
          colours(context.getImageData(0, shot.height / 2, shot.width, 1)),
          colours(context.getImageData(shot.width / 2, 0, 1, shot.height)),
        ];
      },
      [...(await tile(page, 0).screenshot({ animations: 'disabled' }))],
    );
    const spans = [across, down].map((line) => /b{2,}r+b{2,}/.exec(line)?.[0].length);
    expect(Math.abs(spans[0] - spans[1]), `${across}\n${down}`).toBeLessThanOrEqual(2);
  }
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
