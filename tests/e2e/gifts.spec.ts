import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { answer, board, button, pairsLeft, playPairs } from './support/link.ts';
import { countPictures } from './support/offline.ts';
import { drawPortraits } from './support/photos.ts';
import { test as base, expect } from './support/server.ts';
import { offer, solveByTouch } from './support/slide.ts';
import { stored } from './support/storage.ts';
import {
  asList,
  BIRTHDAY,
  CLASS_LIST,
  drawHeart,
  give,
  labelsOf,
  makePhotoDeck,
  previewed,
  shelved,
  typeList,
  winRound,
} from './support/workshop.ts';

/** A second profile, which has never seen the app. */
const test = base.extend<{ receiver: Page }>({
  receiver: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});

const FIXTURES = 'tests/unit/workshop/fixtures';

async function unwrap(page: Page, title: string) {
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await answer(page, 'Play');
  await expect(page.locator('dialog')).toHaveCount(0);
}

async function download(page: Page): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the file').tap()]);
  return readFileSync(await file.path());
}

async function openFile(page: Page, buffer: Buffer) {
  await page.goto('./#/workshop');
  await button(page, 'Open a gift').tap();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), answer(page, 'Choose its file')]);
  await chooser.setFiles({ name: 'DOC-20261229-WA0001.bin', mimeType: 'application/octet-stream', buffer });
}

function pixelsOf(page: Page, picture: Buffer) {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  }, new Uint8Array(picture));
}

/** With a decoder that shares nothing with the app's encoder. */
async function scan(page: Page, screenshot: Buffer): Promise<string> {
  const { data, width, height } = await pixelsOf(page, screenshot);
  return jsQR(data, width, height).data;
}

const picturesIn = (file: Buffer) =>
  file
    .toString()
    .match(/^\/9j\/.*/gm)
    .map((line) => Buffer.from(line, 'base64'));

test('a class scans 30 pairs from the screen, plays with one tap and keeps them', async ({
  page,
  receiver,
}) => {
  await typeList(page, `Week 3\n${asList(CLASS_LIST)}`);
  const link = await give(page, 'Ms Lin', '加油！');
  await page.locator('.qr-button').tap();
  const scanned = await scan(page, await page.locator('dialog .qr').screenshot({ animations: 'disabled' }));
  expect(scanned).toBe(link);

  await receiver.goto(scanned);
  await unwrap(receiver, 'A puzzle from Ms Lin');
  await playPairs(receiver, 2);
  expect(await stored(receiver, 'works')).toEqual([]);
  await button(receiver, 'Pause').tap();
  await answer(receiver, 'Keep it');
  await button(receiver, 'Kept in Workshop').waitFor();
  await receiver.goto('./#/workshop');
  await expect(receiver.locator('.shelf li')).toContainText(/Week 3.*30 pairs.*From Ms Lin/);
  await receiver.getByRole('link', { name: 'Play: Week 3' }).tap();
  await expect.poll(() => pairsLeft(receiver)).toBe(10);
  await receiver.goto('./#/workshop');
  await receiver.getByRole('link', { name: 'Edit: Week 3' }).tap();
  expect(await previewed(receiver)).toEqual(CLASS_LIST);
});

test('a message is uncovered as a shape clears, and is only ever text', async ({ page, receiver }) => {
  const message = '<img src=x onerror=alert(1)> Happy birthday, <b>Nan</b>!';
  await drawHeart(page);
  await receiver.goto(await give(page, '<i>Mei</i>', message));
  await unwrap(receiver, 'A puzzle from <i>Mei</i>');
  await expect(receiver.locator('.uncovered')).toHaveText('');
  const pairs = await pairsLeft(receiver);
  await playPairs(receiver, pairs - 1);
  await expect(receiver.locator('.uncovered')).toHaveText(/^<img src=x .* Happy birthday, <b>Nan[^!]*$/);
  await winRound(receiver);
  await expect(receiver.locator('.message-card')).toHaveText(`${message}— <i>Mei</i>`);
  await receiver.reload();
  await expect(receiver.locator('.message-card blockquote')).toHaveText(message);
});

test('a message of more than 200 characters is kept, and holds the gift back', async ({ page }) => {
  await typeList(page, 'tea 茶');
  expect(await give(page, '', '👨‍👩‍👧'.repeat(200))).toContain('/gift?d=');
  await page.locator('textarea').pressSequentially('!');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('at most 200 characters');
  await expect(button(page, 'Send the link')).toHaveCount(0);
});

test('a birthday deck of photos goes as one file, and opens under any name', async ({ page, receiver }) => {
  await makePhotoDeck(page, ['Mum', '奶奶', 'Bao']);
  expect(await give(page, 'Mei', BIRTHDAY)).toBe('');
  await expect(page.getByText('Photos do not fit in a link')).toBeVisible();
  const file = await download(page);

  await openFile(receiver, file);
  await unwrap(receiver, 'A puzzle from Mei');
  expect(await countPictures(receiver, '[data-board] image')).toBe(3);
  expect(new Set(Object.values(await labelsOf(receiver)))).toEqual(new Set(['Mum', '奶奶', 'Bao']));
  await winRound(receiver);
  await expect(receiver.locator('.message-card blockquote')).toHaveText(BIRTHDAY);
  await openFile(receiver, file);
  await receiver.locator('.message-card').waitFor();
  await receiver.goto('./#/workshop');
  await expect(shelved(receiver)).toHaveCount(1);

  await receiver.getByRole('link', { name: /^Edit/ }).tap();
  await expect(receiver.locator('.album .delete')).toHaveCount(3);
  for (const photo of await receiver.locator('.album li').all()) await photo.locator('.delete').tap();
  await expect.poll(() => stored(receiver, 'media')).toHaveLength(1);
  await openFile(receiver, file);
  await expect.poll(() => stored(receiver, 'media'), 'the file brings its photos back').toHaveLength(4);
});

test('a Slide of a photo holds the crop alone, with no EXIF', async ({ page, receiver }) => {
  await page.goto('./#/workshop/slide');
  const wide = await drawPortraits(page, [0, 1, 2], 400, 'image/jpeg');
  const exif = Buffer.from('\xff\xe1\0\x1eExif\0\0MM\0*\0\0\0\x08\0\0Where I live', 'latin1');
  const photo = Buffer.concat([wide.subarray(0, 2), exif, wide.subarray(2)]);
  await button(page, 'Picture').tap();
  await offer(page, photo, 'IMG_1.jpg', 'image/jpeg');
  await answer(page, 'Use');
  await expect(page.locator('dialog')).toHaveCount(0);
  await give(page, 'Mei', BIRTHDAY);
  const file = await download(page);
  const [sent, ...others] = picturesIn(file);
  expect([others, sent.includes('Exif'), sent.includes('Where I live')]).toEqual([[], false, false]);
  const { width, height } = await pixelsOf(page, sent);
  expect(width / height).toBeLessThan(2);
  expect(file.toString()).not.toContain('IMG_1');

  await openFile(receiver, file);
  await unwrap(receiver, 'A puzzle from Mei');
  expect(await stored(receiver, 'media')).toMatchObject([
    { id: await board(receiver).getAttribute('data-picture') },
  ]);
  await solveByTouch(receiver);
  await expect(receiver.locator('.message-card blockquote')).toHaveText(BIRTHDAY);
});

test('a file goes through the share sheet where there is one', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { shared: await files[0].text() });
  });
  await makePhotoDeck(page, ['Mum', 'Dad']);
  await give(page, 'Mei', '');
  await button(page, 'Send the file').tap();
  await expect.poll(() => page.evaluate('window.shared')).toMatch(/^lianlian-gift 1 /m);
});

test('a deck too long for a link goes as a file', async ({ page, receiver }) => {
  const pairs = Array.from({ length: 500 }, () => [crypto.randomUUID(), crypto.randomUUID()]);
  await typeList(page, asList(pairs));
  expect(await give(page, 'Ms Lin', '')).toBe('');
  await expect(page.getByText('too long for a link')).toBeVisible();
  await openFile(receiver, await download(page));
  await unwrap(receiver, 'A puzzle from Ms Lin');
  expect(pairs.flat()).toEqual(expect.arrayContaining(Object.values(await labelsOf(receiver))));
});

test('every gift of version 1 opens', async ({ page }) => {
  for (const { link, puzzle } of JSON.parse(readFileSync(`${FIXTURES}/links-v1.json`, 'utf8'))) {
    await page.goto('./#/workshop');
    await button(page, 'Open a gift').tap();
    await page.getByLabel('Or paste its link').fill(`快来玩 https://elsewhere.example/${link} !`);
    await answer(page, 'Open the link');
    await unwrap(page, `A puzzle from ${puzzle.from}`);
    await expect(board(page)).toBeVisible();
  }
  await openFile(page, readFileSync(`${FIXTURES}/gift-v1.txt`));
  await unwrap(page, 'A puzzle from Mei');
  expect(await countPictures(page, '[data-board] image')).toBe(2);
});

test('a flawed gift names its flaw and stores nothing', async ({ page, receiver }) => {
  await typeList(page, asList(CLASS_LIST));
  const link = await give(page, 'Mei', '');
  const swapped = link.slice(0, -40) + [...link.slice(-40, -20)].reverse().join('') + link.slice(-20);
  for (const [address, words] of [
    [link.slice(0, -30), 'cut off'],
    [swapped, 'damaged'],
    [link + 'a'.repeat(17_000), 'too long'],
  ]) {
    await receiver.goto(address);
    await expect(receiver.getByText(words)).toBeVisible();
  }
  const file = readFileSync(`${FIXTURES}/gift-v1.txt`);
  for (const [contents, words] of [
    [file.subarray(0, -500), 'cut off'],
    [Buffer.from(file.toString().replace('Mum', 'Dad')), 'damaged'],
    [await drawPortraits(page, [0]), 'not a Lianlian gift'],
  ]) {
    await receiver.goto('about:blank');
    await openFile(receiver, contents);
    await expect(receiver.getByRole('alert')).toContainText(words);
  }
  for (const store of ['works', 'saves', 'media']) expect(await stored(receiver, store)).toEqual([]);
});
