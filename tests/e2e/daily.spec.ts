import { dailyLink } from '../../src/engine/link/daily.ts';
import { formatBoard } from '../../src/engine/link/rules.ts';
import { dailySlide } from '../../src/engine/slide/daily.ts';
import { formatBoard as formatSlide } from '../../src/engine/slide/rules.ts';
import {
  answer,
  answerFromMore,
  board,
  button,
  expectBoard,
  openBoard,
  playPairs,
  readBoard,
} from './support/link.ts';
import { giveResults, solvedDays } from './support/results.ts';
import { expect, test } from './support/server.ts';
import { solveByTouch } from './support/slide.ts';
import { giveUp, stored } from './support/storage.ts';

// Fourteen hours ahead of UTC, so that the local date is seldom UTC's. 16 March is a Monday, with small boards.
test.use({ timezoneId: 'Pacific/Kiritimati', permissions: ['clipboard-read', 'clipboard-write'] });
const setTime = (page, time: string) => page.clock.setFixedTime(new Date(`2026-03-${time}+14:00`));
const linkOf = (day: number) => formatBoard(dailyLink(2026, 3, day).board);

test('a board in play at midnight is kept, counts for its own day, and can be shared', async ({
  page,
  baseURL,
}) => {
  await setTime(page, '16T23:59');
  await giveResults(page, solvedDays('2026-03-14', '2026-03-15'));
  await openBoard(page, '/daily');
  await expectBoard(page, linkOf(16));
  await setTime(page, '17T00:01');
  await playPairs(page, 3);
  await button(page, 'Hint').tap();
  await page.locator('.trail.hint').waitFor();
  const left = await readBoard(page);

  await page.reload();
  await expectBoard(page, left);
  await button(page, 'Pause').tap();
  await page.getByRole('link', { name: 'Help' }).tap();
  await button(page, 'Back').tap();
  await answer(page, 'Resume');
  await expectBoard(page, left);
  await button(page, 'Play today').tap();
  await expectBoard(page, linkOf(17));
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: /^Daily/ })).toContainText('2-day streak');
  await page.getByRole('link', { name: /^Continue/ }).tap();
  await expectBoard(page, left);
  await playPairs(page);
  await expect(page.locator('dialog')).toContainText('3-day streak');
  await answer(page, 'Share');
  await expect(button(page, 'Copied')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Lianlian · Daily Link · Mar 16, 2026',
    expect.stringMatching(/^⏱ \d:\d\d · 1 hint$/),
    '🔥 3-day streak',
    `${baseURL}#/daily/link/2026-03-16`,
  ]);
  await expect(page.locator('dialog .main')).toHaveText('Play today’s puzzle');
  await answer(page, 'Exit');
  await expect(page.getByRole('link', { name: /^Daily/ })).toContainText('3-day streak');
});

test('a past Slide is replayed from the calendar, without adding to the streak', async ({ page }) => {
  await setTime(page, '04T09:00');
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await openBoard(page, '/daily');
  await button(page, 'Pause').tap();
  await button(page, 'Calendar').tap();
  await expect(page.locator('.days a')).toHaveCount(4);
  await button(page, 'Slide').tap();
  await button(page, 'Earlier month').tap();
  await page.getByRole('link', { name: /February 23/ }).tap();
  await expectBoard(page, formatSlide(dailySlide(2026, 2, 23)));
  await solveByTouch(page);

  await button(page, 'Share').tap();
  await expect(page.locator('dialog textarea')).toHaveValue(
    /Daily Slide.*\n.* moves.*\n.*slide\/2026-02-23$/,
  );
  await answer(page, 'Close');
  await answerFromMore(page, 'Calendar');
  await expect(page.getByRole('link', { name: /February 23.*Solved later/ })).toBeVisible();
  await expect(page.locator('.figures dd')).toHaveText(['0', '0', '1']);
});

test('a future or malformed date gets a message, and a way to today', async ({ page }) => {
  await setTime(page, '16T09:00');
  for (const [address, cause] of [
    ['link/2026-03-17', 'Mar 17, 2026 opens on that day'],
    ['slide/2026-02-30', 'no date'],
    ['chess/2026-03-01', 'names neither'],
  ]) {
    await page.goto(`./#/daily/${address}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await button(page, 'Play today').tap();
  await expectBoard(page, linkOf(16));
});

test('help stays counted through giving up, and a solved Daily opens again at its result', async ({
  page,
}) => {
  await setTime(page, '16T09:00');
  await openBoard(page, '/daily');
  await button(page, 'Hint').tap();
  await page.locator('.trail.hint').waitFor();
  await giveUp(page);
  await answer(page, 'Exit');
  await openBoard(page, '/daily');
  await playPairs(page);
  await expect(page.locator('dialog')).toContainText('Best–Hints1');

  await page.reload();
  await expect(page.locator('dialog')).toContainText('1-day streak');
  await answer(page, 'Share');
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('1 hint');
  expect(await stored(page, 'results')).toHaveLength(1);
  await answer(page, 'More');
  await answer(page, 'Play again');
  await expectBoard(page, linkOf(16));
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a result whose board is no longer kept is still shown', async ({ page }) => {
  await setTime(page, '16T09:00');
  await giveResults(page, solvedDays('2026-03-02'));
  await page.goto('./#/daily/link/2026-03-02');
  await expect(page.getByRole('dialog')).toContainText(/solved.*1:10.*Share/);
  await answer(page, 'Play again');
  await expect(board(page)).toBeVisible();
});

test('Show me earns no star, and the calendar marks a day of Slide alone and follows midnight', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2026-03-16T23:00+14:00') });
  await openBoard(page, '/daily/slide');
  await button(page, 'Hint').tap();
  await button(page, 'Show me').tap();
  await expect(page.getByText('does not count as solved')).toBeVisible({ timeout: 60_000 });
  expect(await stored(page, 'results')).toEqual([]);
  await button(page, 'Play again').tap();
  await button(page, 'Hint').waitFor();
  await solveByTouch(page);
  await expect(page.getByText(/sets no record/)).toBeVisible();
  await button(page, 'Calendar').tap();
  await expect(page.locator('.day.solved')).toHaveAccessibleName(/March 16.*Slide: Solved/);
  await page.clock.fastForward(3_600_000);
  await expect(page.locator('.day[aria-current]')).toHaveText('17');
});

test.describe('in Honolulu', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('a link from further east opens, however the chat app ended it', async ({ page }) => {
    await setTime(page, '16T09:00');
    await openBoard(page, '/daily/link/2026-03-16。&shareTo=x');
    await expectBoard(page, linkOf(16));
  });
});
