import { LEVELS } from '../../src/modes/journey/levels.ts';
import {
  answer,
  button,
  expectBoard,
  openBoard,
  playPairs,
  readBoard,
  tapCells,
  winningLine,
} from './support/link.ts';
import { clearedLevels, giveResults } from './support/results.ts';
import { expect, test } from './support/server.ts';

test('a newcomer goes from Home through two levels, and the map and Home show the stars', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: /^Journey/ }).tap();
  await expect(page.getByRole('link', { name: /^Level/ })).toHaveCount(1);
  await page.getByRole('link', { name: /^Play level 1 .*No.help/ }).tap();
  await expect(page.locator('.hand')).toBeVisible();
  await expect(page.locator('.message')).toContainText('straight line');
  await playPairs(page);
  await expect(page.getByRole('list', { name: /^[23] stars/ })).toBeVisible();
  await answer(page, 'Next');

  await expectBoard(page, LEVELS[1].board);
  await playPairs(page, 1);
  await button(page, 'Undo').tap();
  await playPairs(page);
  await expect(page.getByRole('listitem').filter({ hasText: 'No hint' })).toContainText('missed');
  await answer(page, 'Map');
  await expect(page.locator('[aria-current=step]')).toHaveText('3');
  const stars = (await page.locator('.stop-stars').allTextContents()).join('').replaceAll('☆', '').length;
  await button(page, 'Back').tap();
  await expect(page.getByRole('link', { name: /^Journey/ })).toContainText(`Level 3 · ★ ${stars}`);
});

test('each level keeps its own game, and a closed one says why', async ({ page }) => {
  await giveResults(page, clearedLevels(13));
  await openBoard(page, '/journey/14');
  await playPairs(page, 2);
  const left = await readBoard(page);
  await page.goto('./#/journey/5');
  await expectBoard(page, LEVELS[4].board);
  await page.goto('./#/journey/121');
  await expect(page.getByRole('alert')).toContainText('1 to 120');
  await page.goto('./#/journey/15');
  await expect(page.getByRole('alert')).toContainText('reached level 14');
  await page.reload();
  await button(page, 'Play level 14').tap();
  await expectBoard(page, left);
  await page.goto('./#/journey');
  await expect(page.locator('[aria-current=step]')).toBeInViewport({ ratio: 1 });
});

test('Home shows the progress without the levels, and fits a phone', async ({ page }) => {
  await giveResults(page, clearedLevels(119));
  await page.goto('about:blank');
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => /assets.*js$/.test(response.url()) && scripts.push(response.text()));
  await page.goto('./');
  await expect(page.getByRole('link', { name: /^Journey/ })).toContainText('Level 120 · ★ 239');
  page.removeAllListeners('response');
  expect((await Promise.all(scripts)).some((script) => script.includes(LEVELS[0].board))).toBe(false);
  const order = ['Classic', 'Animals', 'Arcade', 'Journey', 'Daily', 'Slide', 'Free play', 'Duel'];
  await expect(page.locator('.mode b')).toHaveText(order);
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 360, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    expect(await page.locator('.home').evaluate((home) => home.scrollHeight - home.clientHeight)).toBe(0);
  }
});

test('a timed level has no undo, and a marked tile says what it gave', async ({ page }) => {
  const level = LEVELS.find(({ seconds, drift }) => seconds && drift === 'none');
  await giveResults(page, clearedLevels(level.number - 1));
  await openBoard(page, `/journey/${level.number}`);
  await expect(button(page, 'Undo')).toHaveCount(0);
  const line = await winningLine(page);
  const paying = line.findIndex((move) => move.some((cell) => level.bonuses[cell] === 'time'));
  await tapCells(page, ...line.slice(0, paying + 1).flat());
  await expect(page.locator('.message')).toContainText('Extra time!');
});

test('the last level ends the Journey', async ({ page }) => {
  const level = LEVELS.at(-1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await giveResults(page, clearedLevels(119));
  await openBoard(page, '/journey/120');
  // As a screen reader does, which is quicker than so many touches.
  await page.evaluate(async (cells) => {
    for (const cell of cells) document.querySelector<HTMLElement>(`[data-place="${cell}"]`).click();
  }, (await winningLine(page, level.drift)).flat());
  await expect(page.locator('.arrival')).toContainText('242 of 360 stars');
  await answer(page, 'Map');
  await expect(page.getByRole('link', { name: 'Level 120, 3 stars' })).toBeInViewport();
});
