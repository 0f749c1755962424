import type { Page } from '@playwright/test';
import { PLACES } from '../../src/ui/art-names.ts';
import { wonSlide } from '../unit/challenge/games.ts';
import { accept, openChallenge } from './support/challenge.ts';
import { answer, board, button, expectBoard, openBoard, readBoard } from './support/link.ts';
import { clearedLevels, giveResults } from './support/results.ts';
import { expect, test } from './support/server.ts';
import { chooseSize, expectSize, playMoves, solveByTouch } from './support/slide.ts';
import { expectSaved } from './support/storage.ts';

const expectPicture = (page: Page, id: string) => expect(board(page)).toHaveAttribute('data-picture', id);

function forgetResults(page: Page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('lianlian');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(['results', 'bests'], 'readwrite');
          for (const store of transaction.objectStoreNames) transaction.objectStore(store).clear();
          transaction.oncomplete = () => resolve(true);
          opening.result.close();
        };
      }),
  );
}

test('a finished picture opens in twelve square pieces, ends no other game, and goes on to any size', async ({
  page,
}) => {
  await giveResults(page, clearedLevels(12));
  await openBoard(page, '/slide');
  await playMoves(page, 1);
  const other = await readBoard(page);

  await page.goto('./#/slide/album/meadow');
  await expectPicture(page, 'album-meadow');
  await expectSize(page, 4, 3);
  const { width, height } = await page.getByRole('gridcell').first().boundingBox();
  expect(width).toBeCloseTo(height, 0);
  await playMoves(page, 2);
  const played = await readBoard(page);
  await page.reload();
  await expectBoard(page, played);
  await expectPicture(page, 'album-meadow');

  await solveByTouch(page);
  await button(page, 'Next').tap();
  await expectSize(page, 4, 4);
  await page.reload();
  await expectSize(page, 4, 4);
  await expectPicture(page, 'album-meadow');

  await page.goto('./#/slide');
  await expectBoard(page, other);
  await expectPicture(page, 'balloon');
  await page.goto('./#/scores/slide');
  await expect(page.locator('.entries li')).toHaveText([/4×3/]);
});

test('a picture that is unfinished or unknown says so', async ({ page }) => {
  await giveResults(page, clearedLevels(19));
  await page.goto('./#/slide/album/garden');
  await expect(page.getByRole('alert')).toHaveText(/Blossom Garden has 7 of its 12 pieces.*level 24/);
  for (const name of ['/moon', '/constructor', '']) {
    await page.goto(`./#/slide/album${name}`);
    await expect(page.getByRole('alert')).toHaveText(/no such picture/);
  }
});

test('the chooser offers finished pictures, each first in its own twelve pieces', async ({ page }) => {
  await openBoard(page, '/slide');
  await button(page, 'Picture').tap();
  await expect(page.getByText('Win 10 more pictures in the Journey.')).toBeVisible();
  await expect(button(page, 'Spring Meadow')).toHaveCount(0);

  // A later win finishes the pictures before it.
  await giveResults(page, clearedLevels(25).slice(-1));
  await page.reload();
  await openBoard(page, '/slide');
  await button(page, 'Picture').tap();
  await expect(page.locator('.chapter-pictures li')).toHaveText(['Spring Meadow', 'Blossom Garden']);
  await answer(page, 'Blossom Garden');
  await expectPicture(page, 'album-garden');
  await expectSize(page, 4, 3);

  await chooseSize(page, '5×5');
  await expectSize(page, 5, 5);
  // Neither size has become that of the square scenes.
  await button(page, 'Picture').tap();
  await answer(page, 'On the farm');
  await expectPicture(page, 'farm');
  await expectSize(page, 3, 3);
});

test('another picture chosen in an album game leaves that game saved', async ({ page }) => {
  await giveResults(page, clearedLevels(24));
  await openBoard(page, '/slide/album/meadow');
  await playMoves(page, 1);
  const played = await readBoard(page);
  await button(page, 'Picture').tap();
  await answer(page, 'Blossom Garden');
  await expect(page).toHaveURL(/#\/slide\/album\/garden$/);
  await expectPicture(page, 'album-garden');
  await button(page, 'Picture').tap();
  await answer(page, 'On the farm');
  await expect(page).toHaveURL(/#\/slide$/);
  await expectPicture(page, 'farm');
  await page.goto('./#/slide/album/meadow');
  await expectBoard(page, played);
});

test('a backup takes the picture and its game to a phone that has not won it', async ({ page, browser }) => {
  await giveResults(page, clearedLevels(12));
  await openBoard(page, '/slide/album/meadow');
  await playMoves(page, 2);
  await expectSaved(page, 'slide-album-meadow', 2);
  const played = await readBoard(page);
  await page.goto('./#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').tap()]);

  const phone = await browser.newPage();
  await phone.goto('./#/settings');
  const [chooser] = await Promise.all([phone.waitForEvent('filechooser'), button(phone, 'Restore').tap()]);
  await chooser.setFiles(await download.path());
  await answer(phone, 'Yes, restore');
  await expect(phone.locator('.data-report')).toContainText('Restored 1 game');
  await phone.goto('./#/');
  await phone.locator('a[href="#/slide/album/meadow"]').tap();
  await expectBoard(phone, played);
  await expectPicture(phone, 'album-meadow');
  await phone.close();
});

test('without the Journey’s results, a saved game goes on and a chosen picture gives way', async ({
  page,
}) => {
  await giveResults(page, clearedLevels(12));
  await openBoard(page, '/slide?board=1,2,3/5,0,6/4,7,8');
  await button(page, 'Picture').tap();
  await answer(page, 'Spring Meadow');
  await expectPicture(page, 'album-meadow');
  await page.goto('./#/slide/album/meadow');
  await expect(page).toHaveTitle(/Spring Meadow/);
  await playMoves(page, 1);
  const played = await readBoard(page);

  await forgetResults(page);
  await page.reload();
  await expectBoard(page, played);
  await page.goto('./#/slide');
  await expectPicture(page, 'balloon');
});

test('a challenge shows its sender’s chapter picture, but does not give it away', async ({ page }) => {
  await openChallenge(page, { ...wonSlide(), art: 'album-castle' });
  await accept(page);
  await expectPicture(page, 'album-castle');
  await button(page, 'Picture').tap();
  await expect(page.getByText('Win 10 more pictures in the Journey.')).toBeVisible();
  await page.goto('./#/slide');
  await expectPicture(page, 'balloon');
});

test('every chapter’s picture can be played at first without numbers', async ({ page }) => {
  await giveResults(page, clearedLevels(120).slice(-1));
  for (const place of PLACES) {
    await page.goto(`./#/slide/album/${place}`);
    await expectPicture(page, `album-${place}`);
    await expect(page.locator('.piece-number'), place).toHaveCount(0);
  }
});
