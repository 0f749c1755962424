import { LEVELS } from '../../src/modes/journey/levels.ts';
import {
  answer,
  button,
  expectBoard,
  openBoard,
  playPairs,
  readBoard,
  tapCells,
  tile,
  winningLine,
} from './support/link.ts';
import { clearedLevels, giveResults } from './support/results.ts';
import { expect, test } from './support/server.ts';

test('a missed star says how to earn it, and the map and Home show the stars', async ({ page }) => {
  await giveResults(page, clearedLevels(1));
  await page.goto('./');
  await page.getByRole('link', { name: /^Journey/ }).tap();
  await expect(page.getByRole('link', { name: /^Level/ })).toHaveCount(2);
  await page.getByRole('link', { name: 'Play level 2' }).tap();
  await expectBoard(page, LEVELS[1].board);
  await expect(page.getByRole('img', { name: '3 stars' })).toBeVisible();
  await playPairs(page, 1);
  await button(page, 'Undo').tap();
  await expect(page.getByRole('img', { name: /^[12] star/ })).toBeVisible();
  await playPairs(page);
  await expect(page.locator('.missing-stars')).toContainText('No hint, shuffle or undo');
  await answer(page, 'Map');
  await expect(page.locator('[aria-current=step]')).toHaveText('3');
  const stars = (await page.locator('.marker-stars').allTextContents()).join('').replaceAll('☆', '').length;
  await button(page, 'Back').tap();
  await expect(page.getByRole('link', { name: /^Journey/ })).toContainText(`Level 3 ★ ${stars}`);
});

test('each chapter is played in its own place, on its own tiles', async ({ page }) => {
  await giveResults(page, clearedLevels(119));
  const [backdrops, tiles] = [new Set(), new Set()];
  for (let number = 4; number <= 120; number += 12) {
    await page.goto(`./#/journey/${number}`);
    await expectBoard(page, LEVELS[number - 1].board);
    backdrops.add(await page.locator('.game .backdrop[src]').getAttribute('src'));
    const cells = LEVELS[number - 1].board.replace(/[/*]/g, '');
    const names = [...'ABCDE'].map((face) => tile(page, cells.indexOf(face)).getAttribute('aria-label'));
    tiles.add((await Promise.all(names)).map((name) => name.split(',')[0]).join());
  }
  expect([backdrops.size, tiles.size]).toEqual([10, 10]);
});

test('earlier wins fill the album, and a chapter’s last level finishes a picture to play in Slide', async ({
  page,
}) => {
  await giveResults(page, clearedLevels(23));
  await page.goto('./#/journey/album');
  await expect(page.locator('.postcard [data-pieces]').nth(1)).toHaveAttribute('data-pieces', '11');
  await expect(page.locator('.postcard [data-pieces="0"]')).toHaveCount(8);
  await expect(page.getByRole('button', { name: /Finished/ })).toHaveText([/^Spring Meadow/]);

  await openBoard(page, '/journey/24');
  await playPairs(page);
  await expect(page.locator('dialog')).toContainText('in your album');
  await answer(page, 'Play in Slide');
  await expect(page.locator('[data-picture]')).toHaveAttribute('data-picture', /garden/);
  expect((await readBoard(page)).split('/').map((row) => row.split(',').length)).toEqual([3, 3, 3, 3]);
});

test('a level that is won again uncovers nothing new', async ({ page }) => {
  await giveResults(page, clearedLevels(5));
  await openBoard(page, '/journey/5');
  await playPairs(page);
  await expect(page.locator('dialog [data-pieces]')).toHaveAttribute('data-pieces', '5');
  await expect(page.locator('dialog .fresh')).toHaveCount(0);
});

test('finishing in overtime earns one star, and opens the next level', async ({ page }) => {
  const level = LEVELS.find(({ seconds, drift }) => seconds && drift === 'none');
  await page.clock.install();
  await giveResults(page, clearedLevels(level.number - 1));
  await openBoard(page, `/journey/${level.number}`);
  await playPairs(page, 1);
  await page.clock.fastForward(3_600_000);
  await expect(page.locator('dialog')).toContainText(/1 of \d+ pairs cleared/);
  await expect(page.locator('dialog .main')).toHaveText('Finish untimed');
  await answer(page, 'Finish');
  await expect(page.getByRole('timer')).toHaveText('∞');
  await playPairs(page);
  await expect(page.locator('dialog').getByRole('img', { name: '1 star' })).toBeVisible();
  await answer(page, 'Next');
  await expectBoard(page, LEVELS[level.number].board);
});

test('a side stop opens with the level before it', async ({ page }) => {
  await giveResults(page, clearedLevels(3));
  await page.goto('./#/journey/meadow-rescue');
  await expect(page.getByRole('alert')).toContainText('cleared level 4');
  await button(page, 'Play level 4').tap();
  await expectBoard(page, LEVELS[3].board);
  await playPairs(page);
  await answer(page, 'Try Rescue');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rescue');
  await page.goto('./#/journey');
  await expect(page.getByRole('list', { name: 'Side stops' }).getByRole('link')).toHaveCount(1);
  await expect(page.getByRole('list', { name: 'Side stops' }).getByRole('listitem')).toHaveCount(20);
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

test('Home shows the progress without the levels', async ({ page }) => {
  await giveResults(page, clearedLevels(119));
  await page.goto('about:blank');
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => /assets.*js$/.test(response.url()) && scripts.push(response.text()));
  await page.goto('./');
  await expect(page.getByRole('link', { name: /^Journey/ })).toContainText('Level 120 ★ 239');
  page.removeAllListeners('response');
  expect((await Promise.all(scripts)).some((script) => script.includes(LEVELS[3].board))).toBe(false);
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
