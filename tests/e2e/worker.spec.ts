import { board, button, expectBoard, openBoard, playPairs, readBoard, tapCells } from './support/link.ts';
import { expect, test } from './support/server.ts';

const WORKER = '**/assets/main-*.js';

test('a worker that dies is restarted, and still answers what it was asked', async ({ page }) => {
  await openBoard(page, '/free?board=CCAB/..BA');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate('setTimeout(close)');
  await expect.poll(() => page.workers().length).toBe(0);
  await tapCells(page, 0, 1);
  await expectBoard(page, '..AB/..BA');
  await expect(page.getByText('No moves left').first()).toBeVisible();
  await button(page, 'Shuffle').tap();
  await expect(board(page)).not.toHaveAttribute('data-board', '..AB/..BA');
});

test('while the worker fails to load there is a way back, and then the game begins', async ({ page }) => {
  await page.route(WORKER, (route) => route.abort());
  await page.goto('./#/classic');
  await expect(button(page, 'Home')).toBeVisible();
  await page.unroute(WORKER);
  await board(page).waitFor();
  await expect(button(page, 'Home')).toBeHidden();
  await playPairs(page, 1);
  expect(await page.pageErrors()).toEqual([]);
});

test('a rendering error shows a way back, and the game is kept', async ({ page }) => {
  await openBoard(page, '/classic');
  await playPairs(page, 1);
  const position = await readBoard(page);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('Cannot be shown');
    };
  });
  await button(page, 'Pause').tap();
  await expect(page.getByRole('alert')).toHaveText(/could not be shown/);
  await button(page, 'Home').tap();
  await page.getByRole('link', { name: /^Continue/ }).waitFor();
  await page.reload();
  await page.getByRole('link', { name: /^Continue/ }).tap();
  await expectBoard(page, position);
});

for (const [part, files, words] of [
  ['script', '**/assets/index-*.js', 'Loading…'],
  ['strings', '**/assets/boot-*.js', 'could not load'],
]) {
  test(`a start without its ${part} says so, and can be tried again`, async ({ page }) => {
    await page.route(files, (route) => route.abort());
    await page.goto('./#/animals');
    await expect(page.getByText(words)).toBeVisible();
    await page.unroute(files);
    await page.getByText('Try again').first().tap();
    await expect(page.locator('main.home, main.game')).toBeVisible();
  });
}
