import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { answer, board, button, expectBoard, openBoard, playPairs, readBoard } from './support/link.ts';
import { expect, test } from './support/server.ts';
import { drawPicture, offer, playMoves } from './support/slide.ts';
import { expectSaved, finishRun, savedIn, stored } from './support/storage.ts';

const STORES = ['settings', 'saves', 'results', 'bests', 'works', 'media', 'blobs', 'damaged'];
const report = (page: Page) => page.locator('.data-report');
const everything = (page: Page) => Promise.all(STORES.map((store) => stored(page, store)));

async function backUp(page: Page) {
  await page.goto('./#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').tap()]);
  expect(download.suggestedFilename()).toMatch(/^lianlian-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), 'utf8');
}

async function choose(page: Page, label: string, file: string | { text: string }) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).tap()]);
  await chooser.setFiles(
    typeof file === 'string' ? file : { name: 'renamed.txt', mimeType: '', buffer: Buffer.from(file.text) },
  );
}

async function restore(page: Page, text: string) {
  await choose(page, 'Restore', { text });
  await answer(page, 'Yes, restore');
}

/** The stored photos and music, as digests of their bytes. */
function digests(page: Page) {
  return page.evaluate(async () => {
    const answered = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answered(indexedDB.open('lianlian'));
    const blobs = await answered(database.transaction('blobs').objectStore('blobs').getAll());
    return Promise.all(
      blobs.map(async (bytes) => new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)).join()),
    );
  });
}

test('a re-saved backup moves games, scores, a photo and music to a new phone', async ({ page, browser }) => {
  await openBoard(page, '/slide');
  const scene = await board(page).getAttribute('data-picture');
  await button(page, 'Picture').tap();
  await offer(page, await drawPicture(page, 600, 600));
  await answer(page, 'Use');
  await expect(board(page)).not.toHaveAttribute('data-picture', scene);
  await expect(page.locator('dialog')).toHaveCount(0);
  await playMoves(page, 2);
  const [position, picture] = [await readBoard(page), await board(page).getAttribute('data-picture')];
  await page.goto('./#/classic');
  await button(page, 'Shuffle').waitFor();
  await finishRun(page);
  await page.getByLabel('Your name').fill('<b>小明</b>');
  await page.goto('./#/settings');
  await page.getByText('Large text').tap();
  await choose(page, 'Choose music', 'dist/audio/effects.mp3');
  await page.getByText('♪ effects.mp3').waitFor();
  const text = await backUp(page);
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;

  const phone = await browser.newPage();
  await phone.goto('./#/settings');
  await choose(phone, 'Restore', { text: resaved });
  await expect(phone.locator('dialog dl')).toHaveText(/Games in progress1Results1Pictures1Music1/);
  expect(await stored(phone, 'results')).toEqual([]);
  await answer(phone, 'Yes, restore');
  await expect(report(phone)).toHaveText('Restored 1 game, 1 result and 2 picture or music files.');
  await expect(phone.locator('html')).toHaveClass(/large-text/);
  await expect(phone.getByText('♪ effects.mp3')).toBeVisible();
  expect(await digests(phone)).toEqual(await digests(page));

  const once = await everything(phone);
  await restore(phone, text);
  await expect(report(phone)).toHaveText(/already had/);
  expect(await everything(phone)).toEqual(once);
  await phone.goto('./#/scores');
  await expect(phone.locator('.entries bdi')).toHaveText(['<b>小明</b>']);
  await phone.goto('./#/slide');
  await expectBoard(phone, position);
  await expect(board(phone)).toHaveAttribute('data-picture', picture);

  await phone.goto('./#/settings');
  await button(phone, 'Erase everything').tap();
  await answer(phone, 'Cancel');
  expect(await stored(phone, 'results')).toHaveLength(1);
  await button(phone, 'Erase everything').tap();
  await phone.getByRole('switch', { name: 'Erase at once' }).tap();
  await answer(phone, 'Yes, erase');
  await expect(report(phone)).toHaveText('Everything was erased.');
  await expect(phone.locator('html')).not.toHaveClass(/large-text/);
  await expect(phone.getByText('♪ effects.mp3')).toBeHidden();
  expect((await everything(phone)).flat()).toEqual([]);
  await phone.close();
});

test('a bad file, or a restore that fails halfway, is named and changes nothing', async ({
  page,
}, testInfo) => {
  await openBoard(page, '/classic');
  await finishRun(page);
  const text = await backUp(page);
  const file = JSON.parse(text);
  const huge = testInfo.outputPath('huge.json');
  writeFileSync(huge, text);
  truncateSync(huge, 300_000_001);
  const before = await everything(page);

  for (const [bad, words] of [
    [{ text: '' }, 'is empty'],
    ['dist/audio/effects.mp3', 'not a Lianlian backup'],
    [{ text: text.slice(0, -20) }, 'cut off'],
    [{ text: JSON.stringify({ ...file, version: 99 }) }, 'newer version'],
    [{ text: JSON.stringify({ ...file, results: [{}] }) }, 'is damaged'],
    [huge, '300 MB'],
  ] as const) {
    await choose(page, 'Restore', bad);
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(page.getByRole('alert')).toBeInViewport();
  }

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'settings') throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await restore(page, JSON.stringify({ ...file, results: [{ ...file.results[0], id: 'another' }] }));
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  expect(await everything(page)).toEqual(before);
});

test('a restore checks each game, says what it displaced, and speaks the restored language', async ({
  page,
}) => {
  await openBoard(page, '/animals');
  await playPairs(page, 1);
  await expectSaved(page, 'animals', 1);
  const file = JSON.parse(await backUp(page));
  const [save] = file.saves;
  const saves = [
    { ...save, runId: 'older', savedAt: 1 },
    { ...save, slot: 'slide' },
  ];
  await restore(page, JSON.stringify({ ...file, saves, settings: [{ key: 'language', value: 'zh-CN' }] }));
  await expect(report(page)).toContainText('有 1 局已暂存');
  expect(await savedIn(page, 'animals')).toMatchObject({ runId: save.runId });
  expect(await stored(page, 'damaged')).toMatchObject([
    { key: 'animals', reason: 'displaced' },
    { key: 'slide', reason: 'damaged' },
  ]);
  await choose(page, '恢复', { text: '[]' });
  await expect(page.getByRole('alert')).toContainText('不是连连看的备份');
});

test('an installed iOS app shares the file, asking for a second tap if the first has lapsed', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let lapsed = true;
    Object.assign(navigator, {
      standalone: true,
      canShare: () => true,
      async share({ files }) {
        const refused = lapsed;
        lapsed = false;
        if (refused) throw new DOMException('No gesture', 'NotAllowedError');
        window.shared = JSON.parse(await files[0].text());
      },
    });
  });
  await page.goto('./#/settings');
  await button(page, 'Back up').tap();
  await answer(page, 'Save the file');
  await expect(report(page)).toContainText('went to the app that you chose');
  expect(await page.evaluate('shared.app')).toBe('lianlian');
});

test('a trial game and the old phone’s meet: the player chooses, and can bring the other back', async ({
  page,
  browser,
}) => {
  await openBoard(page, '/classic');
  await playPairs(page, 6);
  const longer = await readBoard(page);
  const file = await backUp(page);
  await expect(report(page)).toContainText('Check that it is in your downloads');

  const phone = await browser.newPage();
  await openBoard(phone, '/classic');
  await playPairs(phone, 1);
  const trial = await readBoard(phone);
  await phone.goto('./#/settings');
  await choose(phone, 'Restore', { text: file });
  await expect(button(phone, 'In the backup')).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.locator('dialog .choice button')).toHaveText([/44 pairs left/, /39 pairs left/]);
  await answer(phone, 'On this device');
  await answer(phone, 'Yes, restore');
  await expect(phone.locator('.aside-games li')).toHaveText([/39 pairs left/]);
  await phone.goto('./#/classic');
  await expectBoard(phone, trial);

  await phone.goto('./#/settings');
  await button(phone, 'Bring back').tap();
  await expectBoard(phone, longer);
  await phone.goto('./#/settings');
  await expect(phone.locator('.aside-games li')).toHaveText([/44 pairs left/]);
  await button(phone, 'Delete').tap();
  await answer(phone, 'Yes, delete');
  await expect(phone.locator('.aside-games')).toHaveCount(0);
  await phone.close();
});

test('after Erase, a second tab goes Home and writes nothing back', async ({ page, context }) => {
  const other = await context.newPage();
  await openBoard(other, '/animals');
  await playPairs(other, 1);
  await expectSaved(other, 'animals', 1);
  await page.goto('./#/settings');
  await button(page, 'Erase everything').tap();
  await page.getByRole('switch', { name: 'Erase at once' }).tap();
  await answer(page, 'Yes');
  await expect(other.getByRole('link', { name: /^Play/ })).toBeVisible();
  await other.close();
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: /^Play/ })).toBeVisible();
  expect(await stored(page, 'saves')).toEqual([]);
});

test.describe('in WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/120 Mobile MicroMessenger/8.0.50' });

  test('no backup is claimed, and the player is sent to a browser', async ({ page }) => {
    await page.goto('./#/settings');
    await button(page, 'Back up').tap();
    await expect(page.getByRole('alert')).toContainText(/no backup was made.*Open in browser/);
  });
});
