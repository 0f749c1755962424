import type { Page } from '@playwright/test';
import { answer, button, expectBoard, openBoard, playPairs, readBoard, tapCells } from './support/link.ts';
import { expect, test } from './support/server.ts';
import { expectSameAfterReload, expectSaved, finishRun, giveUp, savedIn, stored } from './support/storage.ts';

const LINKED = '/free?board=AABB/CCDD/EEFF';

/** Headless pages all count as focused, so coming back to one has to be said. */
const returnTo = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

async function openTwice(page: Page, route: string, slot: string) {
  await openBoard(page, route);
  await expectSaved(page, slot, 0);
  const other = await page.context().newPage();
  await openBoard(other, route);
  return other;
}

test('a tab that is behind takes up the newer game, whether it moves, returns or closes', async ({
  page,
}) => {
  const behind = await openTwice(page, LINKED, 'linked');
  await tapCells(page, 0, 1, 2, 3);
  await expectSaved(page, 'linked', 2);
  await tapCells(behind, 10, 11);
  await expectBoard(behind, '..../CCDD/EEFF');
  await expect(behind.getByText('moved on in another window')).toBeVisible();

  await tapCells(behind, 4, 5);
  await expectSaved(page, 'linked', 3);
  await returnTo(page);
  await expectBoard(page, '..../..DD/EEFF');

  await tapCells(page, 6, 7);
  await expectSaved(page, 'linked', 4);
  await behind.goto('about:blank');
  await expectBoard(page, '..../..../EEFF');
  await expectSameAfterReload(page);
});

test('a run that ends in a tab that is behind goes on, and keeps its real score', async ({ page }) => {
  const behind = await openTwice(page, '/classic', 'classic');
  await playPairs(page, 2);
  await expectSaved(page, 'classic', 2);
  await giveUp(behind);
  await expectBoard(behind, await readBoard(page));
  await expect(behind.locator('dialog.pause').getByText('moved on in another window')).toBeVisible();
  expect(await stored(page, 'results')).toEqual([]);

  // Now the first tab only lets its clock run, which is no progress.
  const { revision } = await savedIn(page, 'classic');
  await button(page, 'Pause').tap();
  await expect.poll(async () => (await savedIn(page, 'classic')).revision).toBeGreaterThan(revision);
  await answer(behind, 'Give up');
  await answer(behind, 'Yes');
  await expect.poll(() => stored(page, 'results')).toMatchObject([{ moves: 2 }]);
});

test('both tabs keep their scores and their settings', async ({ page }) => {
  const other = await openTwice(page, '/classic', 'classic');
  await finishRun(page);
  await page.getByLabel('Your name').fill('One');
  await expect.poll(() => stored(page, 'results')).toMatchObject([{ name: 'One' }]);

  // The same run ends in the other tab too, and is still one result.
  await returnTo(other);
  await button(other, 'Play again').tap();
  await expect(other.locator('dialog')).toHaveCount(0);
  await finishRun(other);
  await other.getByLabel('Your name').fill('Two');
  await expect.poll(() => stored(page, 'results')).toContainEqual(expect.objectContaining({ name: 'Two' }));

  await page.goto('./#/settings');
  await page.getByText('Large text').tap();
  await page.goto('./#/scores');
  await expect(page.locator('.entries bdi')).toHaveText(['One', 'Two']);
  await other.reload();
  await expect(other.locator('html')).toHaveClass(/large-text/);
  expect(await stored(other, 'settings')).toContain('Two');
});
