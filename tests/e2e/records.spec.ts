import { answer, button, openBoard, playPairs, tapCells } from './support/link.ts';
import { giveResults } from './support/results.ts';
import { expect, test } from './support/server.ts';
import { finishRun, giveUp, stored } from './support/storage.ts';

test('giving up is no record, and an untouched board leaves no result', async ({ page }) => {
  await openBoard(page, '/classic');
  await giveUp(page);
  await answer(page, 'Play again');
  await button(page, 'Pause').waitFor();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await finishRun(page);
  await answer(page, 'Save');
  await button(page, 'Saved').waitFor();
  await expect(page.getByRole('dialog')).not.toContainText('record');
  await expect(page.locator('.confetti')).toHaveCount(0);
  expect(await stored(page, 'results')).toMatchObject([{ score: 10 }]);
});

test('the name and the score of a run outlast overtime and a reload', async ({ page }) => {
  await page.clock.install();
  await openBoard(page, '/classic');
  await playPairs(page, 1);
  await page.clock.fastForward(321_000);
  await page.getByLabel('Your name').fill('Mei');
  await answer(page, 'Finish untimed');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await playPairs(page, 3);
  await page.reload();
  await giveUp(page);
  await expect(page.locator('.figures dd').first()).toHaveText('10');
  await expect(page.getByLabel('Your name')).toHaveValue('Mei');
  await page.getByLabel('Your name').fill('Bo');
  await page.reload();
  await page.goto('./#/scores');
  await expect(page.locator('.entries li')).toHaveText([/Bo 10/]);
});

test('a run whose ending was lost to a reload is named in Scores', async ({ page }) => {
  await openBoard(page, '/classic');
  await finishRun(page);
  await page.reload();
  await page.goto('./#/scores');
  await page.getByLabel('Your name').fill('Mei');
  await expect(page.locator('.entries li')).toHaveText([/Mei 10/]);
});

test('Scores opens on a mode that was played, whose chart knows the best of all time and what had hints', async ({
  page,
}) => {
  const times = [20, ...Array(12).fill(50), 5];
  await giveResults(
    page,
    times.map((seconds, date) => ({
      mode: 'animals',
      variant: '12x7',
      ms: seconds * 1000,
      date,
      ranked: seconds > 5,
    })),
  );
  await page.goto('./#/scores');
  await expect(page.locator('[aria-current=page]')).toHaveText('Animals');
  await expect(page.locator('.chart-legend')).toHaveText(/Best 0:20.*Latest 0:05, with hints/);
  await expect(page.locator('.chart .best')).toHaveCount(0);
});

test('a tool that fails on a lost board says so, over the notice that it is lost', async ({
  page,
  context,
}) => {
  await context.route('**/assets/search-*.js', (route) => route.abort());
  await openBoard(page, '/free?board=BACC/ABAA');
  await tapCells(page, 6, 7, 2, 3);
  await button(page, 'Rewind').tap();
  await expect(page.locator('.message')).toContainText('cost nothing');
  await context.unrouteAll();
  await button(page, 'Rewind').tap();
  await expect(page.locator('.message')).toContainText('You can win from here');
});
