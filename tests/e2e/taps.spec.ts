import type { Locator } from '@playwright/test';
import { answer, board, button, openBoard, readBoard } from './support/link.ts';
import { expect, test } from './support/server.ts';

/** Taps a control, and says what a second tap on the same spot would meet. */
async function underSecondTap(control: Locator) {
  await control.tap({ trial: true });
  const page = control.page();
  const box = await control.boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  // Noted in the page, as the control goes, since a busy machine may take longer to ask than a double tap lasts.
  await control.evaluate((element, { x, y }) => {
    window.met = new Promise((resolve) => {
      new MutationObserver(() =>
        queueMicrotask(() => {
          const top = document.elementFromPoint(x, y);
          if (!element.contains(top)) resolve(top.className);
        }),
      ).observe(document.body, { childList: true, subtree: true });
    });
  }, spot);
  await page.touchscreen.tap(spot.x, spot.y);
  return page.evaluate(() => window.met);
}

test('the second tap of a double tap meets nothing, whether a dialog opens or closes or the screen changes', async ({
  page,
}) => {
  await page.goto('./#/');
  expect(await underSecondTap(page.getByRole('link', { name: /^Slide/ }))).toBe('shield');
  const before = await readBoard(page);
  expect(await underSecondTap(button(page, 'Pause'))).toBe('shield');
  expect(await underSecondTap(button(page, 'Resume'))).toBe('shield');
  await expect(page.locator('.shield')).toHaveCount(0);
  expect(await readBoard(page)).toBe(before);
});

test('Back from Help finds a game paused and a Duel seated, and Back from About finds Settings scrolled', async ({
  page,
}) => {
  const visitHelp = async () => {
    await button(page, 'Pause').tap();
    await page.getByRole('link', { name: 'Help' }).tap();
    await button(page, 'Back').tap();
    await answer(page, 'Resume');
  };
  await openBoard(page, '/animals');
  await visitHelp();
  await page.goto('./#/duel');
  await button(page, 'Start').tap();
  await visitHelp();
  await expect(button(page, 'Ready')).toHaveCount(2);

  await page.goto('./#/settings');
  await page.getByRole('link', { name: 'About' }).tap();
  await page.getByRole('heading', { name: 'Credits' }).waitFor();
  await button(page, 'Back').tap();
  await expect(page.getByRole('link', { name: 'About' })).toBeInViewport();
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test(`a notice covers neither the clock nor a tool at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript('IDBFactory.prototype.open = null');
    await openBoard(page, '/classic');
    const notice = await page.locator('.notice').boundingBox();
    for (const other of [page.getByRole('timer'), page.locator('.tool').first()]) {
      const { y, height } = await other.boundingBox();
      expect(notice.y >= y + height || notice.y + notice.height <= y).toBe(true);
    }
    await expect(board(page)).toBeVisible();
  });
}
