import type { Page } from '@playwright/test';
import { seat, sitDown } from './support/duel.ts';
import { openBoard } from './support/link.ts';
import { expect, test } from './support/server.ts';

/** The key in the place that `code` names, on a layout where it types `key`. */
async function press(page: Page, key: string, code: string) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, key, code });
}

test('Pause answers to its place on a layout without Latin letters, and to its letter on one with them', async ({
  page,
}) => {
  await openBoard(page, '/classic');
  const pause = page.locator('dialog.pause');
  for (const [layout, key, code, pauses] of [
    ['Russian', 'з', 'KeyP', true],
    ['Greek', 'π', 'KeyP', true],
    ['Arabic', 'ح', 'KeyP', true],
    ['an input method', 'Process', 'KeyP', true],
    ['Russian, whose р only looks Latin', 'р', 'KeyJ', false],
    ['Dvorak', 'l', 'KeyP', false],
    ['Colemak', ';', 'KeyP', false],
    ['Dvorak', 'P', 'KeyR', true],
  ] as const) {
    await press(page, key, code);
    await expect(pause, layout).toHaveCount(pauses ? 1 : 0);
    if (!pauses) continue;
    // Pause listens for its key only once it has been painted.
    await expect(async () => {
      if (await pause.count()) await press(page, key, code);
      await expect(pause, layout).toHaveCount(0, { timeout: 1000 });
    }).toPass({ timeout: 15_000 });
  }
});

test("Duel's keys work on a Russian layout", async ({ page }) => {
  await sitDown(page, 0, 'beside');
  await press(page, 'а', 'KeyF');
  await expect(seat(page, 'fox').locator('.card button')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'р', 'KeyH');
  await page.locator('[data-board]').first().waitFor();
  await press(page, 'з', 'KeyP');
  await expect(page.locator('dialog.pause')).toBeVisible();
});
