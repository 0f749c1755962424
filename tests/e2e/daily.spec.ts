import { dailyLink } from '../../src/engine/link/daily.ts';
import { formatBoard } from '../../src/engine/link/rules.ts';
import { dailySlide } from '../../src/engine/slide/daily.ts';
import { formatBoard as formatSlide } from '../../src/engine/slide/rules.ts';
import { answer, button, expectBoard, openBoard, playPairs, readBoard } from './support/link.ts';
import { giveResults, solvedDays } from './support/results.ts';
import { expect, test } from './support/server.ts';
import { solveByTouch } from './support/slide.ts';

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
  await expectBoard(page, linkOf(17));
  await page.goto('./#/');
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
  await button(page, 'Calendar').tap();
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
