import type { Page } from '@playwright/test';
import { findPath, parseBoard } from '../../src/engine/link/index.ts';
import { LEVELS } from '../../src/modes/journey/levels.ts';
import { answer, button, expectBoard, openBoard, playPairs, readBoard, tapCells } from './support/link.ts';
import { clearedLevels, giveResults } from './support/results.ts';
import { expect, test } from './support/server.ts';

/** Clears the pair that is pointed at, and gives the turns of its link. */
async function followHand(page: Page) {
  await expect(page.locator('.hand')).toBeVisible();
  const [a, b] = await page
    .locator('.cell.taught')
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
  const turns = findPath(parseBoard(await readBoard(page)), a, b).length - 2;
  await tapCells(page, a, b);
  return turns;
}

test('Play leads a newcomer through a straight link, a corner and the outside, and begins a picture', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: /^Play/ }).tap();
  for (const [index, lesson] of ['straight line', 'corner', 'outside'].entries()) {
    await expectBoard(page, LEVELS[index].board);
    await expect(page.locator('.message')).toContainText(lesson);
    expect(await followHand(page)).toBe(index);
    await playPairs(page);
    await expect(page.locator('dialog')).toContainText(`${index + 1} of 12 pieces`);
    await expect(page.locator('dialog .covered')).toHaveCount(11 - index);
    await expect(page.locator('dialog .fresh')).toHaveCount(1);
    await answer(page, 'Next');
  }
  await expectBoard(page, LEVELS[3].board);
  // Classic does not teach what has been learnt.
  await page.goto('./#/classic');
  await expect(page.locator('[data-cell]')).toHaveCount(90);
  await expect(page.locator('.hand')).toHaveCount(0);
});

test('level 1 waits for no backdrop or picture', async ({ page }) => {
  await page.route(/art\/(picture-|backdrops)/, () => {});
  await page.goto('./');
  await page.getByRole('link', { name: /^Play/ }).tap();
  await expectBoard(page, LEVELS[0].board);
  await playPairs(page);
  await answer(page, 'Next');
  await expectBoard(page, LEVELS[1].board);
});

test('a player who is stuck is shown Hint, and later Shuffle, once each', async ({ page }) => {
  const pointedAt = page.locator('.tool', { has: page.locator('.pointer') });
  await page.clock.install();
  await giveResults(page, clearedLevels(7));
  await openBoard(page, '/journey/8');
  await playPairs(page, 1);
  await expect(pointedAt).toHaveCount(0);
  for (const tool of ['Hint', 'Shuffle']) {
    await page.clock.fastForward(25_000);
    await expect(pointedAt).toContainText(tool);
    await expect(page.getByRole('status').filter({ hasText: `Tap ${tool}` })).toBeVisible();
    await button(page, tool).tap();
    await expect(
      tool === 'Hint' ? page.locator('.hinted').first() : page.getByText('Shuffled.'),
    ).toBeVisible();
    await expect(pointedAt).toHaveCount(0);
    await playPairs(page, 1);
  }
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('timer')).toHaveText(/^[12]:/);
  await expect(pointedAt).toHaveCount(0);
  // Both were free.
  await expect(button(page, 'Hint')).toHaveAccessibleName(`Hint, ${LEVELS[7].hints} left`);
  await playPairs(page);
  await expect(page.locator('dialog')).toContainText('No help');
});

test('a lesson gives way to the reason for a refusal, and is not repeated to one who did without', async ({
  page,
}) => {
  const message = page.locator('.message');
  await page.clock.install();
  await giveResults(page, clearedLevels(7));
  await openBoard(page, '/free?board=AAEE/CBCD/BFDF/GGHH');
  await tapCells(page, 0, 1);
  await page.clock.fastForward(13_000);
  await expect(message).toContainText('Tap Hint');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await tapCells(page, 5, 8);
  await expect(message).toContainText(/turns|No path|walled/);
  await page.clock.fastForward(5000);
  await expect(message).toContainText('Tap Hint');
  await tapCells(page, 2, 3);
  await page.clock.fastForward(21_000);
  await expect(message).toContainText('Tap Shuffle');
  await tapCells(page, 12, 13);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('timer')).toHaveText(/^2:/);
  await expect(page.locator('.pointer')).toHaveCount(0);
});
