import { readFileSync } from 'node:fs';
import { wonLink } from '../unit/challenge/games.ts';
import { accept, openChallenge } from './support/challenge.ts';
import { race, seat, startRace } from './support/duel.ts';
import {
  answer,
  board,
  button,
  expectBoard,
  openBoard,
  pairsLeft,
  playPairs,
  readBoard,
} from './support/link.ts';
import { drawPortraits } from './support/photos.ts';
import { addPlayer, enter, switchTo, visit } from './support/players.ts';
import { expect, test } from './support/server.ts';
import { finishRun, giveUp, resume, stored } from './support/storage.ts';

const chip = (page) => page.locator('.player-chip');
const names = (page) => page.locator('.player');
const edit = (page, name) =>
  page.locator('.players li', { hasText: name }).getByRole('button', { name: 'Edit' }).tap();

async function begin(page, route, pairs) {
  await openBoard(page, route);
  await playPairs(page, pairs);
  return readBoard(page);
}

test('a player is added from Home’s chip, and has games, a language and settings of their own', async ({
  page,
}) => {
  const first = await begin(page, '/animals', 2);
  await page.goto('./#/');
  await chip(page).tap();
  await expect(button(page, 'Player 1')).toBeVisible();
  await button(page, 'Add player').tap();
  await page.getByRole('textbox').fill('  <b>Mei</b> ');
  await button(page, 'Save').tap();
  await button(page, '<b>Mei</b>').tap();
  await expect(chip(page)).toHaveText('<b>Mei</b>');
  await expect(page.locator('.continue')).toHaveText(/^Play/);
  const second = await begin(page, '/animals', 1);
  await enter(page, '/settings');
  await button(page, '简体中文').tap();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');

  await enter(page, '/players');
  await button(page, '玩家 1').tap();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.locator('.continue').tap();
  await expectBoard(page, first);
  await switchTo(page, '<b>Mei</b>');
  await page.goto('./#/animals');
  await page.reload();
  await expectBoard(page, second);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
});

test('a name that is missing or taken, or a file that is no picture, is named and loses nothing typed', async ({
  page,
}) => {
  await addPlayer(page, 'Mei');
  await button(page, 'Add player').tap();
  for (const [name, words] of [
    [' \u200b', 'Type a name'],
    ['MEI', 'Another player'],
    ['player 1', 'Another player'],
  ]) {
    await page.getByRole('textbox').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await page.getByRole('textbox').fill('Bao');
  const pick = (buffer) =>
    page.locator('dialog input[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await pick(Buffer.from('Not a picture'));
  await expect(page.locator('.faces [role=alert]')).toHaveText('This file is not a picture.');
  await pick(await drawPortraits(page, [1]));
  await answer(page, 'Use');
  await expect(page.locator('dialog.cropper')).toHaveCount(0);
  await answer(page, 'Save');
  await button(page, 'Bao').tap();
  await chip(page).waitFor();
  await page.reload();
  await expect(chip(page).locator('img')).toHaveJSProperty('naturalWidth', 256);
});

test('two tabs keep to their own players, through a reload too, until one is removed', async ({
  page,
  context,
}) => {
  await addPlayer(page, 'Mei');
  await begin(page, '/animals', 1);
  const other = await context.newPage();
  await switchTo(other, 'Player 1');
  await begin(other, '/animals', 3);
  await playPairs(page, 1);
  for (const tab of [page, other]) {
    await tab.reload();
    await board(tab).waitFor();
  }
  expect([await pairsLeft(page), await pairsLeft(other)]).toEqual([40, 39]);

  const left = await readBoard(page);
  await enter(other, '/players');
  await edit(other, 'Mei');
  await answer(other, 'Remove player');
  await answer(other, 'Yes, remove');
  await expect(chip(page)).toHaveText('Player 1');
  await button(other, 'Bring back').tap();
  await button(other, 'Mei').tap();
  await other.locator('.continue').tap();
  await expectBoard(other, left);
});

test('the leaderboard shows everyone, under names that follow a change', async ({ page }) => {
  await openBoard(page, '/classic');
  await finishRun(page);
  await addPlayer(page, 'Mie');
  await begin(page, '/classic', 4);
  await giveUp(page);
  await expect(page.getByLabel('Your name')).toHaveValue('Mie');
  await answer(page, 'Save');
  await enter(page, '/players');
  await edit(page, 'Mie');
  await page.getByRole('textbox').fill('Mei');
  await answer(page, 'Save');
  await expect(names(page)).toHaveText(['Player 1', 'Mei']);
  await begin(page, '/journey/1', Infinity);
  await switchTo(page, 'Player 1');
  await page.goto('./#/scores/classic');
  await expect(page.locator('.entries bdi')).toHaveText(['Mei', 'Player 1']);
  await page.goto('./#/scores/journey');
  await expect(page.locator('.entries li')).toHaveText([/Mei ★ 3/]);
});

test('each seat of a Duel can be a player, who then has its wins', async ({ page }) => {
  await addPlayer(page, 'Mei');
  await addPlayer(page, 'Bao');
  await visit(page, '/duel');
  await button(page, '6×4').tap();
  await expect(button(page, '6×4')).toHaveAttribute('aria-pressed', 'true');
  const second = page.getByRole('group', { name: 'Second seat' });
  await second.getByRole('button', { name: 'Mei' }).tap();
  await second.getByRole('button', { name: 'Bao' }).tap();
  await button(page, 'Start').tap();
  await expect(page.locator('.seat h2')).toHaveText(['Mei', 'Bao']);
  for (let round = 0; round < 2; round++) {
    if (round > 0) await seat(page, 'panda').locator('.result button').tap();
    if (round > 0) await seat(page, 'fox').locator('.card:not(.result) button').tap();
    else await startRace(page);
    await seat(page, 'fox').locator('[data-cell]').first().waitFor();
    await race(page, 'fox');
  }
  await expect(seat(page, 'panda').locator('h3')).toHaveText('Mei wins the match');
  await switchTo(page, 'Mei');
  await page.goto('./#/scores/duel');
  await expect(page.locator('.figures')).toHaveText('Mei1Bao0');
});

test('a challenge is played by the current player, and answered in their name', async ({ page }) => {
  await addPlayer(page, 'Mei');
  await openChallenge(page, wonLink({ columns: 4, rows: 2, faces: 2 }));
  await accept(page);
  await playPairs(page);
  await page.locator('.comparison').waitFor();
  await page.evaluate(() =>
    Object.assign(navigator, { share: async ({ text }) => Object.assign(window, { text }) }),
  );
  await answer(page, 'Challenge back');
  const link = (await page.evaluate(() => window.text)).split('\n').at(-1);
  await switchTo(page, 'Player 1');
  expect(await stored(page, 'results')).toEqual([]);
  await page.goto(link);
  await expect(page.locator('dialog h2')).toHaveText('Mei answers your challenge');
});

test('one backup brings everyone to a new device, where Erase can be undone', async ({ page, browser }) => {
  await enter(page, '/players');
  await edit(page, 'Player 1');
  await page.getByRole('textbox').fill('Dad');
  await answer(page, 'Save');
  const boards = { Dad: await begin(page, '/classic', 1) };
  await addPlayer(page, '奶奶', 'comfort');
  boards.奶奶 = await begin(page, '/classic', 2);
  await enter(page, '/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').tap()]);

  const tablet = await browser.newPage();
  await enter(tablet, '/settings');
  await tablet
    .locator('.data input')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: readFileSync(await download.path()) });
  await expect(tablet.locator('.arrivals li')).toHaveText(['Dad is new here', '奶奶 is new here']);
  await answer(tablet, 'Yes, restore');
  await expect(tablet.locator('.data-report')).toHaveText('Restored 2 players and 2 games.');
  await button(tablet, 'Erase everything').tap();
  await answer(tablet, 'Yes, erase');
  await expect(tablet.locator('.removed b')).toHaveText('Everything: Dad and 奶奶, pictures and music');
  await enter(tablet, '/players');
  await tablet.reload();
  await expect(names(tablet)).toHaveText(['Player 1']);
  await button(tablet, 'Bring back').tap();
  await expect(names(tablet)).toHaveText(['Dad', '奶奶']);
  for (const [name, left] of Object.entries(boards)) {
    await switchTo(tablet, name);
    await tablet.goto('./#/classic');
    await expectBoard(tablet, left);
    await resume(tablet);
  }
  await expect(tablet.locator('html')).toHaveClass(/high-contrast/);
  await tablet.close();
});

test('a removed player is deleted at the first start after a week', async ({ page }) => {
  const databases = () => page.evaluate(async () => (await indexedDB.databases()).length);
  await addPlayer(page, 'Mei');
  await edit(page, 'Mei');
  await answer(page, 'Remove player');
  await answer(page, 'Yes, remove');
  await page.locator('.removed').waitFor();
  expect(await databases()).toBe(2);
  await page.clock.setFixedTime(Date.now() + 7 * 24 * 60 * 60 * 1000);
  await page.goto('./#/');
  await page.reload();
  await expect.poll(databases).toBe(1);
});
